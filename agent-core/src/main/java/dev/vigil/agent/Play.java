package dev.vigil.agent;

import dev.vigil.agent.internal.run.NodeContext;
import dev.vigil.agent.internal.util.Require;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/** Starts something in the game, waits for its handle, and stops it if the run ends first. */
final class Play<P> extends SharedTask<P> {
    private final ObjLongConsumer<P> start;
    private final Consumer<P> stop;

    Play(String name, ObjLongConsumer<P> start, Consumer<P> stop) {
        super(name);
        this.start = Require.notNull("start", start);
        this.stop = Require.notNull("stop", stop);
    }

    @Override
    protected void declare(Assembly<P> assembly) {
        assembly.settings(start, stop);
    }

    @Override
    public void enter(TaskContext<P> context) {
        start.accept(context.pawn(), context.handle());
    }

    @Override
    public Status tick(TaskContext<P> context) {
        return context.await();
    }

    @Override
    public void exit(TaskContext<P> context, ExitReason reason) {
        if (reason != ExitReason.SUCCEEDED && reason != ExitReason.FAILED) {
            stop.accept(context.pawn());
        }
    }

    @Override
    public void restored(TaskContext<P> context) {
        if (((NodeContext) context).node.services.links().handles().isOpen(context.handle())) {
            enter(context);
        }
    }
}
