package dev.vigil.perception.internal.sense;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.List;

/** Sets of attitudes, as bits. */
public final class AttitudeMask {
    public static final int ALL = 0b111;

    private AttitudeMask() {}

    public static int of(Attitude first, Attitude... more) {
        int set = bit(Require.notNull("an attitude", first));
        for (Attitude attitude : more) {
            set |= bit(Require.notNull("an attitude", attitude));
        }
        return set;
    }

    public static boolean admit(int set, AiActor observer, AiActor target) {
        return set == ALL || has(set, observer.attitudeTo(target));
    }

    public static boolean has(int set, Attitude attitude) {
        return (set & bit(attitude)) != 0;
    }

    public static String describe(int set) {
        List<String> words = new ArrayList<>();
        for (Attitude attitude : Attitude.values()) {
            if (has(set, attitude)) {
                words.add(Text.words(attitude));
            }
        }
        return String.join(" or ", words);
    }

    private static int bit(Attitude attitude) {
        return switch (attitude) {
            case HOSTILE -> 0b001;
            case NEUTRAL -> 0b010;
            case FRIENDLY -> 0b100;
        };
    }
}
