package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.bt.internal.analysis.AbortValidator;
import dev.vigil.bt.internal.node.Gate;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import dev.vigil.bt.internal.node.RefusalFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fails while a deadline has not come. */
public final class CooldownNode<P> extends Behavior<P> {
    /** What a {@link dev.vigil.bt.Cooldown} says. */
    public record Settings(double seconds, @Nullable GameTag tag, boolean fromEntry, boolean abortsLowerPriority) {}

    private final Settings settings;
    private final RefusalFactory refusals;
    private final Behavior<? super P> branch;

    public CooldownNode(Settings settings, Behavior<? super P> branch, RefusalFactory refusals) {
        super("cooldown");
        this.settings = settings;
        this.refusals = refusals;
        this.branch = Require.notNull("child", branch);
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("cooldown");
        assembly.detail(Text.seconds(settings.seconds));
        assembly.settings(settings.seconds, settings.tag, settings.fromEntry);
        assembly.structure(String.valueOf(settings.abortsLowerPriority));
        Slot.OfInt admitted = assembly.perRun().intSlot();
        if (settings.tag == null) {
            return new Own(admitted, assembly.perAgent().longSlot(), assembly.child(branch));
        }
        // The board is the one place that all of an agent's nodes share. The key holds the deadline, and expires at it.
        DoubleKey key = Key.number("cooldown of " + settings.tag + " until");
        return new Shared(admitted, key, assembly.check(key.isUnset()), assembly.child(branch));
    }

    private abstract class Run extends Gate<P> implements NodeTraits {
        private static final String COOLING = "it is cooling down for another ";
        private static final int STARTS = 1;
        /** A gate directly below is shut, so the branch is not entered and nothing needs to cool. */
        private static final int IN_VAIN = 2;

        private final Slot.OfInt admitted;

        Run(Slot.OfInt admitted, Child child) {
            super(child, settings.abortsLowerPriority, "the cooldown of " + child.name() + " ended", refusals);
            this.admitted = admitted;
        }

        abstract void start();

        abstract double remaining();

        @Override
        public Status tick(TaskContext<P> context) {
            if (admitted.get(context) == 0) {
                if (!admit()) {
                    return context.fail("it is cooling down");
                }
                admitted.set(context, isOpenBelow() ? STARTS : IN_VAIN);
                if (settings.fromEntry && admitted.get(context) == STARTS) {
                    start();
                }
            }
            return Nodes.relay(context, child.tick());
        }

        @Override
        public void exit(TaskContext<P> context, ExitReason reason) {
            if (admitted.get(context) == STARTS && !settings.fromEntry) {
                start();
            }
        }

        @Override
        public boolean peek() {
            return remaining() <= 0;
        }

        @Override
        public String obstacle() {
            return COOLING + Text.seconds(remaining());
        }

        @Override
        public void explainObstacle(String prefix, Explanation out) {
            double end = context.world().time() + remaining();
            out.line(prefix + COOLING + out.timeUntil(end)).withTimer(end - settings.seconds, end);
        }

        @Override
        public void explainChild(TaskContext<P> unused, Child branch, Explanation out) {
            out.line("its cooldown was over");
        }

        @Override
        public String powerless() {
            return "its cooldown is over but cannot interrupt: use Cooldown.abortsLowerPriority()";
        }

        @Override
        public void review(NodeView self) {
            AbortValidator.check(self);
        }

        @Override
        public boolean neverFails(List<NodeView> children) {
            return false;
        }
    }

    private final class Own extends Run {
        private final Slot.OfLong deadline;

        Own(Slot.OfInt admitted, Slot.OfLong deadline, Child child) {
            super(admitted, child);
            this.deadline = deadline;
        }

        @Override
        void start() {
            deadline.set(context, Ticks.after(context.world().exactTime(), Ticks.of(settings.seconds)));
        }

        @Override
        double remaining() {
            return Ticks.toSeconds(deadline.get(context) - context.world().exactTime());
        }

        @Override
        public boolean test() {
            return peek();
        }

        @Override
        public boolean watch(DeciderContext watcher) {
            if (!peek()) {
                watcher.sleepUntilTick(deadline.get(context));
            }
            return peek();
        }
    }

    private final class Shared extends Run {
        private final DoubleKey deadline;
        private final Check over;

        Shared(Slot.OfInt admitted, DoubleKey deadline, Check over, Child child) {
            super(admitted, child);
            this.deadline = deadline;
            this.over = over;
        }

        @Override
        void start() {
            if (settings.seconds > remaining()) {
                context.set(deadline, context.world().time() + settings.seconds);
                context.expireAfter(deadline, settings.seconds);
            }
        }

        @Override
        double remaining() {
            return context.isSet(deadline)
                    ? context.get(deadline) - context.world().time()
                    : 0;
        }

        @Override
        public boolean test() {
            return over.test();
        }

        @Override
        public boolean watch(DeciderContext watcher) {
            return over.watch();
        }
    }
}
