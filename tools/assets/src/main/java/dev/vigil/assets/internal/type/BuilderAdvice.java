package dev.vigil.assets.internal.type;

import dev.vigil.agent.Finding;

/** The builders give their fixes in Java. This says them as a file would. */
public final class BuilderAdvice {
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
        {"pass Walk.speed(...) to possess", "add 'walk' under 'traits'"},
        {"pass Fighter.health(...) to possess", "add 'fighter' under 'traits'"},
        {"use inverted() for one that falls, or step()", "add 'inverted: true' for one that falls, or use 'step'"},
        {"with lasting(...)", "with 'lasting'"},
        {"add it first with attribute(...)", "list it in the fighter's 'attributes'"},
    };

    private BuilderAdvice() {}

    public static String of(Finding finding) {
        return translate(finding.message());
    }

    public static String of(RuntimeException refusal) {
        return translate(String.valueOf(refusal.getMessage()));
    }

    /** A world knows an edited key only as a second one of the same name. */
    public static String onReload(Finding finding) {
        String message = of(finding);
        return message.startsWith("two keys are named")
                ? message.replace("rename one of them", "a key cannot change its type in a running world")
                : message;
    }

    private static String translate(String java) {
        String message = java;
        for (String[] pair : JAVA_TO_FILE) {
            message = message.replace(pair[0], pair[1]);
        }
        return message;
    }
}
