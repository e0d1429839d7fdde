package dev.vigil.bt.internal.node;

import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.NodeView;
import org.jspecify.annotations.Nullable;

/** A running guard or cooldown: something that can keep its child from being entered, and that selectors can observe. */
public abstract class Gate<P> implements Task<P>, NodeView.Reviewer, NodeView.Standby {
    public final Child child;
    public final boolean abortsLowerPriority;
    /** The cause of an abort when it opens. */
    public final String opened;

    /** The gate's own node. */
    public final DeciderContext node;

    public final TaskContext<?> context;

    private final @Nullable Gate<?> below;
    private final RefusalFactory refusals;

    // Notes for the think in progress.
    private long shutInThink;
    private long admittedInThink;

    public Gate(Child child, boolean abortsLowerPriority, String opened, RefusalFactory refusals) {
        this.refusals = refusals;
        this.child = child;
        this.abortsLowerPriority = abortsLowerPriority;
        this.opened = opened;
        this.context = DeciderContext.of(child).parent().context();
        this.node = DeciderContext.of(context);
        this.below = Nodes.view(child).task() instanceof Gate<?> gate ? gate : null;
    }

    /** Whether it is open now. */
    public abstract boolean test();

    /** As {@link Check#watch}, on behalf of a running node. */
    public abstract boolean watch(DeciderContext watcher);

    /** As {@link Check#peek}. */
    public abstract boolean peek();

    /** Says why it is shut. */
    public abstract String obstacle();

    /** Adds a line on why it is shut. */
    public void explainObstacle(String prefix, Explanation out) {
        out.line(prefix + obstacle());
    }

    @Override
    public final void explainIdle(Explanation out) {
        if (!peek()) {
            explainObstacle("", out);
        }
    }

    /** Says that it is open but cannot interrupt, with the fix. */
    public abstract String powerless();

    /** Whether the gates that are stacked directly below it are all open. */
    public final boolean isOpenBelow() {
        return below == null || (below.peek() && below.isOpenBelow());
    }

    public final boolean observe(DeciderContext watcher) {
        return note(watch(watcher));
    }

    /** Notes what a look at it has shown. */
    public final boolean note(boolean open) {
        shutInThink = open ? 0 : node.thinkNumber();
        return open;
    }

    /** Whether it was shut when it was last looked at, and that was in this think. */
    public final boolean wasJustShut() {
        return shutInThink == node.thinkNumber();
    }

    /** The check on entry. A selector makes it beforehand, which spares entering a gate that is shut. */
    public final boolean admitAhead() {
        boolean open = note(test());
        admittedInThink = open ? node.thinkNumber() : 0;
        if (!open && context.agent().isTraced()) {
            context.agent().report(refusals.make(context.actor(), child, obstacle()));
        }
        return open;
    }

    public final boolean admit() {
        boolean open = admittedInThink == node.thinkNumber() || admitAhead();
        admittedInThink = 0;
        return open;
    }
}
