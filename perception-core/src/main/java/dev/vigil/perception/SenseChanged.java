package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** The trace's record of a change in an agent's memory. Its {@link #actor} is the one that senses. */
public final class SenseChanged extends TraceRecord {
    private final Sense sense;
    private final SensePhase phase;
    private final @Nullable AiActor target;
    private final @Nullable Loss loss;
    private final double age;
    private final Vec position;

    SenseChanged(SenseEvent event) {
        super(event.agent().actor(), causeOf(event));
        sense = event.sense();
        phase = event.phase();
        target = event.target();
        loss = event.loss();
        age = event.age();
        position = event.position(new Vec());
    }

    private static String causeOf(SenseEvent event) {
        Loss loss = event.loss();
        if (loss != null) {
            boolean hid = loss == Loss.HIDDEN && event.phase() == SensePhase.LOST && event.tag() != null;
            return hid ? "saw it hide" : Text.words(loss);
        }
        return switch (event.phase()) {
            case GAINED -> (event.tag() == null ? "at " : event.tag() + " at ") + event.position(new Vec());
            case SUSPECTED -> "glimpsed at " + event.position(new Vec());
            case EXPIRED -> "not perceived for " + Text.seconds(event.age());
            default -> "every sense has expired";
        };
    }

    /** See {@link SenseEvent#sense}. */
    public Sense sense() {
        return sense;
    }

    public SensePhase phase() {
        return phase;
    }

    /** See {@link SenseEvent#target}. */
    public @Nullable AiActor target() {
        return target;
    }

    /** See {@link SenseEvent#loss}. */
    public @Nullable Loss loss() {
        return loss;
    }

    /** See {@link SenseEvent#age}. */
    public double age() {
        return age;
    }

    /** Copies where the target was last perceived into {@code out} and returns it. */
    public Vec position(Vec out) {
        return out.set(position);
    }

    @Override
    public String describe() {
        String whom = target == null ? "something" : target.name();
        return switch (phase) {
            case FORGOTTEN -> "forgot " + whom;
            case SUSPECTED -> "suspects " + whom;
            case CLEARED -> "no longer suspects " + whom;
            default -> sense + " of " + whom + " " + Text.words(phase);
        };
    }
}
