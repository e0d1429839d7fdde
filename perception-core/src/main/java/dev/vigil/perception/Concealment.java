package dev.vigil.perception;

import dev.vigil.agent.GameTag;

/**
 * A way in which an actor is hidden from sight; see {@link Perception#setConcealed} and {@link Sight#seeingThrough}.
 * The kinds work alike, and differ in who sees through them.
 */
public enum Concealment {
    /** Inside something fixed, such as a locker. */
    HIDING_PLACE("hiding.place"),
    /** In the open and free to move, as in tall grass. */
    COVER("hiding.cover"),
    /** By an ability, such as a cloak. */
    STEALTH("hiding.stealth");

    @SuppressWarnings("ImmutableEnumChecker") // A tag never changes.
    private final GameTag tag;

    Concealment(String tag) {

        this.tag = GameTag.of(tag);
    }

    /** The tag of the last sighting of an actor that was seen to hide in this way. */
    public GameTag tag() {
        return tag;
    }
}
