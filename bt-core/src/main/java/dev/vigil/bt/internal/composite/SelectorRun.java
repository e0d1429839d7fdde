package dev.vigil.bt.internal.composite;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.spi.RelaysSuccess;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.bt.internal.analysis.BranchExplainer;
import dev.vigil.bt.internal.analysis.TreeValidator;
import dev.vigil.bt.internal.node.AbortObserver;
import dev.vigil.bt.internal.node.Gate;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import dev.vigil.bt.internal.node.PrioritySelector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a selector. It watches the observers in the children that it has passed. One that was seen shut is
 * <em>armed</em>, and fires when it is next seen open.
 */
final class SelectorRun<P>
        implements Task<P>, RelaysSuccess, NodeTraits, PrioritySelector, NodeView.Reviewer, SavedSlots.Checker {
    /** How a selector above asks this one to start at the child that holds the observer which fired. */
    private record Shortcut(SelectorRun<?> above, AbortObserver observer, int child) {}

    private final Child[] children;
    /** For each child, the gate that it is, if it is one. */
    private final @Nullable Gate<?>[] gates;

    private final AbortObserver[] observers;
    /** The observers of child i are those from {@code firstObserver[i]} up to {@code firstObserver[i + 1]}. */
    private final int[] firstObserver;

    private final List<Shortcut> shortcuts = new ArrayList<>();
    private final @Nullable ShuffledOrder shuffle;
    /** The children by place. For a shuffled selector it is scratch, filled in for each agent in turn. */
    private final int[] order;

    private final Slot.OfInt place;
    /** The index plus one of the observer that started the running child; negated once its shortcut has been taken. */
    private final Slot.OfInt fired;

    private final Slot.OfLong[] armed;
    /** Null if the order is drawn, or a selector above needs to know what each sample showed. */
    private @Nullable PlainGuards plain;

    private @Nullable TaskContext<?> self;
    private @Nullable DeciderContext node;

    SelectorRun(Assembly<P> assembly, Child[] children, @Nullable ShuffledOrder shuffle) {
        this.children = children;
        this.shuffle = shuffle;
        order = ShuffledOrder.asWritten(children.length);
        gates = new Gate<?>[children.length];
        firstObserver = new int[children.length + 1];
        List<AbortObserver> found = new ArrayList<>();
        for (int i = 0; i < children.length; i++) {
            NodeView child = Nodes.view(children[i]);
            gates[i] = child.task() instanceof Gate<?> gate ? gate : null;
            AbortObserver.collect(child, i, found);
            firstObserver[i + 1] = found.size();
        }
        observers = found.toArray(new AbortObserver[0]);
        for (AbortObserver observer : observers) {
            AbortObserver.Turn turn = observer.turn;
            if (turn != null) {
                ((SelectorRun<?>) turn.selector()).shortcuts.add(new Shortcut(this, observer, turn.child()));
            }
        }
        place = assembly.perRun().intSlot();
        fired = assembly.perRun().intSlot();
        armed = new Slot.OfLong[(observers.length + Long.SIZE - 1) / Long.SIZE];
        Arrays.setAll(armed, unused -> assembly.perRun().longSlot());
    }

    @Override
    public void review(NodeView view) {
        self = DeciderContext.of(view.child()).context();
        node = DeciderContext.of(self);
        if (shuffle == null) {
            TreeValidator.checkPriorities(view);
            plain = shortcuts.isEmpty() ? new PlainGuards(gates, firstObserver) : null;
        }
    }

    @Override
    public boolean hasLowerPriorityThan(Child child) {
        return shuffle == null ? child != children[children.length - 1] : children.length > 1;
    }

    @Override
    public boolean succeedsWith(Child child) {
        return true;
    }

    private DeciderContext node() {
        return Objects.requireNonNull(node);
    }

    @Override
    public void enter(TaskContext<P> context) {
        if (shuffle != null) {
            shuffle.draw(context);
            shuffle.arrange(context, order);
        }
        for (int i = 0; i < shortcuts.size(); i++) {
            Shortcut shortcut = shortcuts.get(i);
            Gate<?> gate = shortcut.observer.gate;
            // A delay or a service on the way may have shut the gate again.
            if (shortcut.above.takeShortcut(shortcut.observer) && gate.peek()) {
                for (int at = 0; order[at] != shortcut.child; at++) {
                    pass(context, at);
                }
                int own = firstObserver[shortcut.child];
                while (observers[own].gate != gate) {
                    own++;
                }
                fired.set(context, own + 1);
                return;
            }
        }
    }

    private boolean takeShortcut(AbortObserver observer) {
        TaskContext<?> context = Objects.requireNonNull(self);
        boolean asked = fired.get(context) == observer.index + 1;
        if (asked) {
            fired.set(context, -fired.get(context));
        }
        return asked;
    }

    @Override
    public Status tick(TaskContext<P> context) {
        if (shuffle != null) {
            shuffle.arrange(context, order);
        }
        int at = place.get(context);
        AbortObserver waiting = null;
        if (!node().isResuming()) {
            waiting = sample(context, at);
        } else if (!shortcuts.isEmpty()) {
            recallSample(context, at);
        }
        if (waiting != null && children[order[at]].mayInterrupt()) {
            at = interrupt(context, at, waiting);
            waiting = null;
        }
        if (at == 0 && !children[0].isRunning()) {
            at = passShutGuards(context, at);
        }
        while (at < children.length) {
            Child child = children[order[at]];
            Gate<?> gate = gates[order[at]];
            Status status = gate == null || child.isRunning() || gate.admitAhead() ? child.tick() : Status.FAILURE;
            // An abort that waited for uninterruptible work is decided again as soon as that ends.
            AbortObserver late =
                    waiting != null && !node().isYielding() && child.mayInterrupt() ? sample(context, at) : null;
            waiting = null;
            if (late != null) {
                at = interrupt(context, at, late);
            } else if (status == Status.FAILURE) {
                pass(context, at++);
                if (at < children.length && node().isYielding()) {
                    // An abort further up is decided before the next guard is even asked.
                    return Status.RUNNING;
                }
                at = passShutGuards(context, at);
            } else {
                return Nodes.relay(context, status);
            }
        }
        return context.fail("none of its options succeeded");
    }

    /** Samples the observers to the left of a place, and returns the leftmost that fires. It stays armed. */
    private @Nullable AbortObserver sample(TaskContext<P> context, int at) {
        AbortObserver first = null;
        DeciderContext watcher = node();
        for (int passed = armShutGuards(context, 0, at); passed < at; passed++) {
            for (int i = firstObserver[order[passed]]; i < firstObserver[order[passed] + 1]; i++) {
                if (!observers[i].gate.observe(watcher)) {
                    arm(context, i, true);
                } else if (isArmed(context, i)) {
                    if (!observers[i].isWayOpen()) {
                        arm(context, i, false);
                    } else if (first == null) {
                        first = observers[i];
                    }
                }
            }
        }
        return first;
    }

    /**
     * A resumed think takes no sample, but a selector above may take over the watch in it and must know what one would
     * have shown. An armed observer was shut, or it would have fired.
     */
    private void recallSample(TaskContext<P> context, int at) {
        for (int passed = 0; passed < at; passed++) {
            for (int i = firstObserver[order[passed]]; i < firstObserver[order[passed] + 1]; i++) {
                observers[i].gate.note(!isArmed(context, i));
            }
        }
    }

    /** Arms the plain guards that are shut, from one place on. Returns the place where they end. */
    private int armShutGuards(TaskContext<P> context, int from, int to) {
        int end = plain == null ? from : plain.skipShut(from, to);
        if (end != from) {
            armed[0].set(context, armed[0].get(context) | PlainGuards.mask(from, end));
        }
        return end;
    }

    /** Does what {@link #pass} would for a run of plain guards that are shut, unless each refusal is to be traced. */
    private int passShutGuards(TaskContext<P> context, int from) {
        int end = context.agent().isTraced() ? from : armShutGuards(context, from, children.length);
        place.set(context, end);
        return end;
    }

    /** Moves on from the child at a place, and starts to watch its observers. */
    private void pass(TaskContext<P> context, int at) {
        for (int i = firstObserver[order[at]]; i < firstObserver[order[at] + 1]; i++) {
            Gate<?> gate = observers[i].gate;
            boolean wasShut = gate.wasJustShut();
            arm(context, i, !gate.watch(node()) || wasShut);
        }
        place.set(context, at + 1);
        fired.set(context, 0);
    }

    /** Returns the new place. */
    private int interrupt(TaskContext<P> context, int at, AbortObserver observer) {
        children[order[at]].exit(ExitReason.ABORTED, observer.gate.opened);
        int target = at;
        while (order[target] != observer.branch) {
            target--;
        }
        place.set(context, target);
        fired.set(context, observer.index + 1);
        children[observer.branch].enter(observer.gate.opened);
        return target;
    }

    private boolean isArmed(TaskContext<?> context, int observer) {
        return (armed[observer / Long.SIZE].get(context) & (1L << observer)) != 0;
    }

    private void arm(TaskContext<?> context, int observer, boolean value) {
        Slot.OfLong word = armed[observer / Long.SIZE];
        word.set(context, value ? word.get(context) | (1L << observer) : word.get(context) & ~(1L << observer));
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        if (fired.get(context) != 0) {
            out.remark("switched branch because " + observers[Math.abs(fired.get(context)) - 1].gate.opened);
        }
        int[] arranged = arranged(context);
        for (int at = 0; out.isSummary() && at < Math.min(place.get(context), children.length); at++) {
            BranchExplainer.explain(Nodes.view(children[arranged[at]]), gate -> isAboutToFire(context, gate), out);
        }
    }

    @Override
    public boolean accepts(SavedSlots saved) {
        int at = saved.get(place);
        int[] arranged = shuffle == null ? order : shuffle.arranged(saved);
        return at >= 0
                && at < children.length
                && saved.runsAtMost(children, arranged[at])
                && Math.abs((long) saved.get(fired)) <= observers.length;
    }

    @Override
    public void explainChild(TaskContext<P> context, Child child, Explanation out) {
        int[] arranged = arranged(context);
        int current = place.get(context);
        int at = 0;
        while (children[arranged[at]] != child) {
            at++;
        }
        String order = shuffle == null ? "" : " in the order drawn";
        if (at < current) {
            BranchExplainer.explain("", Nodes.view(child), gate -> isAboutToFire(context, gate), out);
        } else if (at > current) {
            String ahead = BranchExplainer.label(Nodes.view(children[arranged[current]]));
            out.line(ahead + " is running, and has the higher priority" + order);
        } else if (fired.get(context) != 0) {
            out.line("it took over because " + observers[Math.abs(fired.get(context)) - 1].gate.opened);
        } else {
            out.line(at == 0 ? "it is the first option" + order : "each option before it was shut or failed");
        }
    }

    /** A copy of the order, since the scratch one may be in use for another agent. */
    private int[] arranged(TaskContext<P> context) {
        int[] arranged = ShuffledOrder.asWritten(children.length);
        if (shuffle != null) {
            shuffle.arrange(context, arranged);
        }
        return arranged;
    }

    private boolean isAboutToFire(TaskContext<?> context, Gate<?> gate) {
        return Arrays.stream(observers).anyMatch(observer -> observer.gate == gate && isArmed(context, observer.index));
    }

    @Override
    public boolean neverFails(List<NodeView> views) {
        return views.stream().anyMatch(Nodes::neverFails);
    }

    @Override
    public @Nullable NodeView passage(List<NodeView> views) {
        return null;
    }
}
