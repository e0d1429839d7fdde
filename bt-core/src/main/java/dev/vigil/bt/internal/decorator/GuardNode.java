package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.Condition;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.spi.RelaysSuccess;
import dev.vigil.agent.internal.spi.TickOnly;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.bt.Abort;
import dev.vigil.bt.internal.analysis.AbortValidator;
import dev.vigil.bt.internal.analysis.TreeValidator;
import dev.vigil.bt.internal.node.ConditionGate;
import dev.vigil.bt.internal.node.Gate;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.RefusalFactory;
import java.util.List;

/** A condition over a branch. */
public final class GuardNode<P> extends Behavior<P> implements NodeView.Tunable {
    private final Condition<? super P> condition;
    private final Abort abort;
    private final Behavior<? super P> branch;
    private final RefusalFactory refusals;
    private final boolean waitsOnPurpose;

    public GuardNode(
            Condition<? super P> condition,
            Abort abort,
            Behavior<? super P> branch,
            boolean waitsOnPurpose,
            RefusalFactory refusals) {
        super("when " + Require.notNull("condition", condition).name());
        this.condition = condition;
        this.abort = Require.notNull("the abort mode", abort);
        this.branch = Require.notNull("branch", branch);
        this.waitsOnPurpose = waitsOnPurpose;
        this.refusals = refusals;
    }

    public GuardNode<P> onPurpose() {
        return new GuardNode<>(condition, abort, branch, true, refusals);
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("guard");
        assembly.detail("aborts " + Text.words(abort));
        assembly.structure(abort.name());
        assembly.settings(abort);
        return new Run<>(this, assembly.check(condition), assembly.child(branch));
    }

    public static final class Run<P> extends Gate<P> implements NodeTraits, ConditionGate, TickOnly, RelaysSuccess {
        public final Check check;
        private final Abort abort;
        private final boolean abortsSelf;
        private final String condition;
        private final String doesNotHold;
        private final String closed;
        private final boolean waitsOnPurpose;

        /** It has had its finding, or needs none. */
        private boolean excused;

        Run(GuardNode<P> guard, Check check, Child child) {
            super(
                    child,
                    guard.abort == Abort.LOWER_PRIORITY || guard.abort == Abort.BOTH,
                    "'" + guard.condition + "' turned true",
                    guard.refusals);
            this.check = check;
            this.abort = guard.abort;
            this.abortsSelf = abort == Abort.SELF || abort == Abort.BOTH;
            this.condition = "'" + guard.condition + "'";
            this.doesNotHold = condition + " does not hold";
            this.closed = condition + " turned false";
            // A chance that could interrupt would be rolled in every think, and so would soon come up.
            this.waitsOnPurpose = guard.waitsOnPurpose || node.view().rolls();
            this.excused = waitsOnPurpose;
        }

        @Override
        public Status tick(TaskContext<P> context) {
            if (!child.isRunning() && !admit()) {
                return context.fail(doesNotHold);
            }
            boolean shut = abortsSelf && !observe(node);
            if (!shut || !child.mayInterrupt()) {
                Status status = child.tick();
                if (status != Status.RUNNING) {
                    return status;
                }
                // An abort that waited for uninterruptible work is decided again as soon as that ends.
                if (!shut || node.isYielding() || !child.mayInterrupt() || observe(node)) {
                    return context.sleep();
                }
            }
            child.exit(ExitReason.ABORTED, closed);
            return context.fail(closed);
        }

        @Override
        public boolean test() {
            return check.test();
        }

        @Override
        public boolean succeedsWith(Child branch) {
            return true;
        }

        @Override
        public boolean watch(DeciderContext watcher) {
            return check.watch();
        }

        @Override
        public boolean peek() {
            return check.peek();
        }

        @Override
        public String obstacle() {
            return "it needs " + check.describeNeed();
        }

        @Override
        public String powerless() {
            if (waitsOnPurpose) {
                return condition + " holds, and waits its turn";
            }
            return condition + " holds but cannot interrupt, since its abort mode is " + abort + ": use " + fix();
        }

        @Override
        public boolean abortsSelf() {
            return abortsSelf;
        }

        @Override
        public String fix() {
            return abortsSelf ? "Abort.BOTH" : "Abort.LOWER_PRIORITY or Abort.BOTH";
        }

        @Override
        public boolean claimFinding() {
            boolean first = !excused;
            excused = true;
            return first;
        }

        @Override
        public void explain(TaskContext<P> context, Explanation out) {
            if (!check.peek()) {
                out.remark("it no longer holds, "
                        + (abortsSelf ? "so an abort is due" : "but its abort mode is " + abort));
            }
        }

        @Override
        public void explainChild(TaskContext<P> context, Child branch, Explanation out) {
            out.line((check.peek() ? "its guard holds: " : "its guard held on entry: ") + check.describe());
        }

        @Override
        public void review(NodeView self) {
            AbortValidator.check(self);
            TreeValidator.checkServicesBelow(self, condition);
        }

        @Override
        public boolean neverFails(List<NodeView> children) {
            return false;
        }
    }
}
