package dev.vigil.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Notes the calls that scripted tasks get, as "enter A", "tick A" and "exit A aborted". */
public final class CallLog {
    private final List<String> calls = new ArrayList<>();
    final Pairing pairing = new Pairing();
    int leases;

    CallLog() {}

    /** A task that runs until it is interrupted, unless it is scripted further. */
    public ScriptedTask task(String name) {
        return new ScriptedTask(this, name);
    }

    /** Adds an entry of your own, from a lambda or a listener. */
    public void add(String entry) {
        calls.add(entry);
    }

    /** Returns the entries since the last look, and forgets them. */
    public List<String> take() {
        List<String> taken = new ArrayList<>(calls);
        calls.clear();
        return taken;
    }

    /** Fails unless exactly these calls, in this order, came since the last look. */
    public void expect(String... expected) {
        compare(take(), expected);
    }

    /** As {@link #expect}, leaving ticks out. */
    public void expectIgnoringTicks(String... expected) {
        List<String> taken = take();
        taken.removeIf(call -> call.startsWith("tick "));
        compare(taken, expected);
    }

    private static void compare(List<String> actual, String[] expected) {
        int same = 0;
        while (same < actual.size()
                && same < expected.length
                && actual.get(same).equals(expected[same])) {
            same++;
        }
        if (same != actual.size() || same != expected.length) {
            throw new AssertionError("the calls differ from number " + (same + 1) + " on\nexpected: "
                    + Arrays.toString(expected) + "\n but got: " + actual);
        }
    }
}
