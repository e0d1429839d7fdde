package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** Sets of attitudes, as bits. */
final class Attitudes {
    static final int ALL = 0b111;

    private Attitudes() {}

    static int of(Attitude first, Attitude... more) {
        int set = bit(Require.notNull("an attitude", first));
        for (Attitude attitude : more) {
            set |= bit(Require.notNull("an attitude", attitude));
        }
        return set;
    }

    static boolean admit(int set, AiActor observer, AiActor target) {
        return set == ALL || (set & bit(observer.attitudeTo(target))) != 0;
    }

    static String describe(int set) {
        List<String> words = new ArrayList<>();
        for (Attitude attitude : Attitude.values()) {
            if ((set & bit(attitude)) != 0) {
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
