package dev.vigil.agent;

import java.util.List;

/** Runs children in order until one fails, going on to the next in the same update. */
final class Sequence<P> extends Behavior<P> {
    private final List<Behavior<? super P>> steps;

    Sequence(List<Behavior<? super P>> steps) {
        super("sequence");
        this.steps = steps;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        if (steps.isEmpty()) {
            assembly.error("a sequence needs at least one step");
        }
        assembly.outline().sequence = true;
        assembly.outline().neverFails = true;
        assembly.outline().instant = true;
        Child[] children = assembly.alternatives(steps).toArray(new Child[0]);
        Slot.OfInt current = assembly.perRun().intSlot();
        return context -> {
            for (int step = current.get(context); step < children.length; step = current.add(context, 1)) {
                Status status = children[step].tick();
                if (status != Status.SUCCESS) {
                    return status == Status.RUNNING ? context.sleep() : status;
                }
            }
            return Status.SUCCESS;
        };
    }
}
