// The shapes of a recording's blocks. docs/recording-format.md says what they mean.

/**
 * @typedef {{ title: string, space: string, seed: string }} Header
 * @typedef {{ texts: string[], layers: { name: string, shapes: Shape[] }[] }} Scenery
 * @typedef {[kind: "l" | "p" | "c" | "t", colour: number, ...numbers: number[]]} Shape
 */

/**
 * @typedef {object} Summary
 * @property {number} start
 * @property {number} end
 * @property {number} shift
 * @property {boolean} restored
 * @property {number[]} frames
 * @property {Actor[]} actors
 * @property {Outline[]} outlines
 * @property {{ actor: number, running: Running[], entered?: Running[], marks: [frame: number, kind: string][] }[]} agents
 */

/**
 * @typedef {{ actor: number, id: string, name: string, faction: string, from: number, until: number | null }} Actor
 * @typedef {[frame: number, outline: number | null, nodes: number[]]} Running
 * @typedef {{ key: number, nodes: OutlineNode[] }} Outline
 * @typedef {{ trigger: string, target: number | null, destination: string }} Transition
 */

/**
 * @typedef {object} OutlineNode
 * @property {string} name
 * @property {string} kind
 * @property {string} detail
 * @property {number | null} parent
 * @property {Transition[]} transitions
 */

/**
 * @typedef {object} Detail
 * @property {string[]} texts
 * @property {number[]} samples
 * @property {[actor: number, first: number, x: number[], y: number[], angle: number[]][]} poses
 * @property {{ actor: number, changes: Change[] }[]} agents
 * @property {StoredEvent[]} events
 * @property {[frame: number, layer: number, owner: number | null, mode: number, shapes: Shape[]][]} drawings
 */

/**
 * @typedef {[frame: number, actor: number | null, kind: number, what: number, cause: number, node: number | null]} StoredEvent
 * @typedef {[text: number, bar?: "score" | "meter" | "timer", first?: number, second?: number]} StoredNote
 * @typedef {[time: number, what: number, cause: number]} StoredLast
 * @typedef {[frame: number, type: "a", outline: number | null, paused: boolean]} AgentChange
 * @typedef {[frame: number, type: "n", node: number, since: number | null, why: StoredNote[], notes: StoredNote[], last: StoredLast | null]} NodeChange
 * @typedef {[frame: number, type: "k", key: number, value: number | null, changed: number | null, expires: number | null]} KeyChange
 * @typedef {[frame: number, type: "t", topic: number, notes: StoredNote[]]} TopicChange
 * @typedef {AgentChange | NodeChange | KeyChange | TopicChange} Change
 */

/** Lengths are stored in hundredths of a world unit. */
export const LENGTHS_PER_UNIT = 100;
