package dev.vigil.inspector;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.BehaviorException;

/** Turns a behavior into a <a href="https://mermaid.js.org">Mermaid</a> diagram, for docs and reviews. */
public final class Mermaid {
    private Mermaid() {}

    /**
     * The text of a flowchart of the behavior and everything in it. A tree hangs from its root, with the children of
     * selectors and sequences numbered. A state tree is a frame that holds its states and transitions. Names are
     * shown as they are, whatever they contain. The same behavior always gives the same text.
     *
     * @throws BehaviorException with every mistake, if there is any
     */
    public static String of(Behavior<?> behavior) {
        return new Flowchart(behavior.outline()).toString();
    }
}
