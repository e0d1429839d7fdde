package dev.vigil.chaos;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Sits in every callback. It is armed for one kind at a time, so that rare callbacks get as much trouble as common ones. */
final class Gremlin {
    /** The only exception that may ever come out of the world. */
    static final class Injected extends RuntimeException {
        private static final long serialVersionUID = 1;

        Injected(Callback from) {
            super("thrown on purpose from " + from, null, false, false);
        }
    }

    private static final Callback[] KINDS = Callback.values();

    private final AiRandom random;
    private final Tally tally;
    private final Consumer<AiActor> meddle;
    private final int[] callsUntilThrow = new int[KINDS.length];
    private final int[] callsUntilMeddling = new int[KINDS.length];
    private boolean quiet;

    /** {@code meddle} is given the actor that the callback is about, or null. */
    Gremlin(AiRandom random, Tally tally, Consumer<AiActor> meddle) {
        this.random = random;
        this.tally = tally;
        this.meddle = meddle;
    }

    void armAtRandom() {
        if (random.nextInt(5) == 0) {
            callsUntilThrow[random.nextInt(KINDS.length)] = 1 + random.nextInt(4);
        }
        if (random.nextInt(2) == 0) {
            callsUntilMeddling[random.nextInt(KINDS.length)] = 1 + random.nextInt(4);
        }
    }

    void visit(Callback kind, AiActor subject) {
        if (quiet) {
            return;
        }
        if (kind.mayChangeTheWorld && runsOut(callsUntilMeddling, kind)) {
            tally.add("meddled in " + kind);
            meddle.accept(subject);
        }
        if (runsOut(callsUntilThrow, kind)) {
            tally.add("threw from " + kind);
            throw new Injected(kind);
        }
    }

    /** A visit from a callback that gives an answer. */
    <T> T pass(Callback kind, T answer) {
        visit(kind, null);
        return answer;
    }

    <T> T quietly(Supplier<T> work) {
        boolean was = quiet;
        quiet = true;
        try {
            return work.get();
        } finally {
            quiet = was;
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private static boolean runsOut(int[] calls, Callback kind) {
        return calls[kind.ordinal()] > 0 && --calls[kind.ordinal()] == 0;
    }
}
