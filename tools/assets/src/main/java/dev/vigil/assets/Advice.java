package dev.vigil.assets;

import dev.vigil.agent.Finding;

/** The builders give their fixes in Java. This says them as a file would. */
final class Advice {
    private static final String[][] JAVA_TO_FILE = {
        {"Abort.NONE", "'abort: none'"},
        {"Abort.SELF", "'abort: self'"},
        {"Abort.LOWER_PRIORITY", "'abort: lowerPriority'"},
        {"Abort.BOTH", "'abort: both'"},
        {"wrap the guard in waitsItsTurn(...)", "add 'waitsItsTurn: true'"},
        {"abortsLowerPriority()", "'abortsLowerPriority'"},
        {"with tree(...)", "with the field 'name'"},
        {"terminal()", "'terminal: true'"},
        {"select(HIGHEST_SCORE)", "say 'select: highestScore'"},
        {"select(WEIGHTED_RANDOM)", "'select: weightedRandom'"},
        {"pick(Picker.byRank())", "'pick: byRank'"},
    };

    private Advice() {}

    static String of(Finding finding) {
        String message = finding.message();
        for (String[] pair : JAVA_TO_FILE) {
            message = message.replace(pair[0], pair[1]);
        }
        return message;
    }
}
