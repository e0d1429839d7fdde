// Text from a recording reaches the page only as text nodes and attribute values. Nothing here parses markup.

/** @typedef {Node | string | false | null | undefined} Content */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes an element.
 *
 * @param {string} tagAndClasses such as `div.row.active`
 * @param {Record<string, string | number | false | undefined>} attributes false and undefined are left out
 * @param {(Content | Content[])[]} content
 */
export function h(tagAndClasses, attributes = {}, ...content) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  for (const node of toNodes(content.flat())) {
    element.append(node);
  }
  return element;
}

/**
 * Gives an element new content, keeping the old elements where it can. Replacing them in every frame would lose the
 * focus, the selected text and any click in progress.
 *
 * @param {Element} element
 * @param {Content[]} content
 */
export function show(element, content) {
  const nodes = toNodes(content);
  const old = [...element.childNodes];
  old.slice(nodes.length).forEach((node) => node.remove());
  nodes.forEach((node, i) => (i < old.length ? morph(old[i], node) : element.append(node)));
}

/**
 * Calls back when something inside an element that has the attribute `data-NAME` is clicked.
 *
 * @param {Element} element
 * @param {string} name
 * @param {(value: string) => void} action
 */
export function onClickOf(element, name, action) {
  element.addEventListener("click", (event) => {
    const value = /** @type {Element} */ (event.target).closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    if (typeof value === "string") {
      action(value);
    }
  });
}

/** @param {Content[]} content */
function toNodes(content) {
  return content.flatMap((item) => (!item ? [] : typeof item === "string" ? document.createTextNode(item) : item));
}

/**
 * @param {ChildNode} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) {
    return;
  }
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName) {
    old.replaceWith(fresh);
    return;
  }
  old
    .getAttributeNames()
    .filter((name) => !fresh.hasAttribute(name))
    .forEach((name) => old.removeAttribute(name));
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) {
      old.setAttribute(name, value);
    }
  }
  show(old, [...fresh.childNodes]);
}
