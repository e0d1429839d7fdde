package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

/** Compares what a file builds with what the Java API builds, field by field. */
final class Twins {
    private Twins() {}

    static void assertAlike(Object loaded, Object written) {
        // The loader has checked its behavior, which seals a task's memory. Double.compare takes NaN to equal itself.
        assertThat(loaded)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*per(Agent|Run).layout.sealed")
                .withComparatorForType(Double::compare, Double.class)
                .isEqualTo(written);
    }

    /** What a file builds from this text, defined as {@code x}. It can use the keys {@code foe}, {@code spot} and {@code ammo}. */
    static <T> T define(Kind<T> kind, String text) {
        return new Shelf()
                .load("keys: {foe: actor, spot: point, ammo: number}\n" + kind.kind().section + ":\n  x: " + text)
                .get(kind, "x");
    }
}
