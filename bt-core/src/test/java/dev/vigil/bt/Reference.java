package dev.vigil.bt;

import static dev.vigil.agent.Status.FAILURE;
import static dev.vigil.agent.Status.RUNNING;
import static dev.vigil.agent.Status.SUCCESS;

import dev.vigil.agent.Status;
import dev.vigil.bt.Shape.Kind;
import dev.vigil.bt.Shape.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The rules of behavior trees, as plainly as they can be put. It walks the tree from the root in every update, never
 * sleeps, and asks a condition whenever it wants the answer. It shares no code with the library.
 */
final class Reference {
    final boolean[] flags = new boolean[Shape.FLAGS];
    final List<String> calls = new ArrayList<>();
    /** The option that dynamic subtrees run: 0, 1, or 2 for none. */
    int pick;

    private final Map<String, Integer> tally;
    private final Node root;
    private int now;
    private int sharedDeadline;

    /** @param tally counts how often each rule came into play */
    Reference(Shape shape, Map<String, Integer> tally) {
        this.tally = tally;
        this.root = new Node(shape, null);
    }

    void update(int seconds) {
        now += seconds;
        root.tick();
    }

    private void count(String rule) {
        tally.merge(rule, 1, Integer::sum);
    }

    /** What a node knows from its entry to its exit. */
    private static final class Run {
        int enteredAt;
        int current;
        int count;
        int deadline;
        int passStartedAt = -1;
        int heldAt = -1;
        int waitedForAt = -1;
        boolean admitted;
        boolean seen;
        Status result = RUNNING;
        final List<Node> finished = new ArrayList<>();
        /** The branch around this stretch that is to be aborted. */
        @Nullable
        Node doomed;
        /** The guard that an abort is on its way down to. */
        @Nullable
        Node destination;
    }

    private final class Node {
        final Shape shape;
        final @Nullable Node parent;
        final List<Node> children = new ArrayList<>();
        boolean running;
        Run run = new Run();
        int cooldownDeadline;
        int seenShutAt = -1;
        boolean armed;

        Node(Shape shape, @Nullable Node parent) {
            this.shape = shape;
            this.parent = parent;
            shape.children.forEach(child -> children.add(new Node(child, this)));
        }

        Status tick() {
            boolean entering = !running;
            if (entering) {
                if (isHeldBack()) {
                    count("entry held back");
                    return RUNNING;
                }
                running = true;
                run = new Run();
                run.enteredAt = now;
                note("enter " + shape.name, Moment.ENTER);
            }
            Status status = step(entering);
            if (status != RUNNING) {
                exit(status == SUCCESS ? "succeeded" : "failed");
                for (Node above = parent;
                        run.waitedForAt == now && above != null && run.doomed != null && run.doomed.contains(above);
                        above = above.parent) {
                    above.run.heldAt = now;
                }
            }
            return status;
        }

        /** Whether an abort further up, for which a stretch has just ended, is to be decided first. */
        boolean isHeldBack() {
            return parent != null && parent.run.heldAt == now;
        }

        void exit(String reason) {
            if (!running) {
                return;
            }
            for (int i = children.size() - 1; i >= 0; i--) {
                children.get(i).exit("aborted");
            }
            running = false;
            note("exit " + shape.name + " " + reason, Moment.EXIT);
            if (run.admitted && !shape.positive) {
                startCooldown();
            }
        }

        void note(String call, Moment moment) {
            boolean leaf = shape.kind == Kind.TASK || shape.kind == Kind.NAP;
            if (leaf || shape.kind == Kind.PROBE) {
                calls.add(call);
            }
            flags[shape.flag] ^= leaf && shape.flips == moment;
        }

        Node child() {
            return children.get(0);
        }

        boolean contains(Node other) {
            return other == this || (other.parent != null && contains(other.parent));
        }

        boolean isDue() {
            return now >= run.enteredAt + shape.number;
        }

        Status step(boolean entering) {
            Status end = shape.positive ? SUCCESS : FAILURE;
            return switch (shape.kind) {
                case TASK -> {
                    note("tick " + shape.name, Moment.TICK);
                    yield ++run.count == shape.number ? end : RUNNING;
                }
                case NAP -> {
                    if (entering || isDue()) {
                        note("tick " + shape.name, Moment.TICK);
                    }
                    yield isDue() ? end : RUNNING;
                }
                case WAIT -> isDue() ? SUCCESS : RUNNING;
                case SELECTOR -> selector(entering);
                case SEQUENCE -> sequence();
                case PARALLEL -> parallel();
                case SIMPLE_PARALLEL -> simpleParallel();
                case DYNAMIC -> dynamic(entering);
                case GUARD -> guard(entering);
                case COOLDOWN -> cooldown(entering);
                case TIME_LIMIT -> timeLimit();
                case DELAY -> isDue() ? child().tick() : RUNNING;
                case REPEAT -> loop(SUCCESS, shape.number, FAILURE);
                case RETRY -> loop(FAILURE, shape.number, SUCCESS);
                case UNTIL_FAILURE -> loop(SUCCESS, 0, SUCCESS);
                case INVERT -> map(child().tick(), /* onSuccess= */ FAILURE, /* onFailure= */ SUCCESS);
                case FORCE -> map(child().tick(), end, end);
                case UNINTERRUPTIBLE, PROBE -> child().tick();
                case RESTART -> restart(entering);
                case SERVICE -> service(entering);
                default -> throw new IllegalArgumentException("no reference for " + shape.kind);
            };
        }

        Status map(Status status, Status onSuccess, Status onFailure) {
            return status == RUNNING ? RUNNING : status == SUCCESS ? onSuccess : onFailure;
        }

        /** Whether no uninterruptible work is under way in this branch. Any that is, is now waited for. */
        boolean mayAbort() {
            return isFreeFor(this);
        }

        boolean isFreeFor(Node branch) {
            if (running && shape.kind == Kind.UNINTERRUPTIBLE && !isDue()) {
                if (run.waitedForAt != now) {
                    run.waitedForAt = now;
                    run.doomed = branch;
                }
                return false;
            }
            boolean free = true;
            for (Node child : children) {
                free &= child.isFreeFor(branch);
            }
            return free;
        }

        /** Ticks this branch, unless there is a reason to abort it. Returns null if it was aborted. */
        @Nullable
        Status tickUnless(BooleanSupplier reason, String rule) {
            if (!reason.getAsBoolean()) {
                return tick();
            }
            if (!mayAbort()) {
                count(rule + " waits");
                Status status = tick();
                if (status != RUNNING || isHeldBack() || !mayAbort() || !reason.getAsBoolean()) {
                    return status;
                }
            }
            count(rule);
            exit("aborted");
            return null;
        }

        boolean isOpen() {
            return switch (shape.kind) {
                case GUARD -> flags[shape.flag] == shape.positive;
                case COOLDOWN -> now >= (shape.variant ? sharedDeadline : cooldownDeadline);
                default -> true;
            };
        }

        boolean look() {
            seenShutAt = isOpen() ? -1 : now;
            return isOpen();
        }

        Status guard(boolean entering) {
            if (entering) {
                return look() ? child().tick() : FAILURE;
            }
            boolean self = shape.abort == Abort.SELF || shape.abort == Abort.BOTH;
            Status status = child().tickUnless(() -> self && !look(), "self abort");
            return status == null ? FAILURE : status;
        }

        Status cooldown(boolean entering) {
            if (entering) {
                if (!look()) {
                    return FAILURE;
                }
                run.admitted = child().wouldAdmit();
                if (run.admitted && shape.positive) {
                    startCooldown();
                }
            }
            return child().tick();
        }

        boolean wouldAdmit() {
            return (shape.kind != Kind.GUARD && shape.kind != Kind.COOLDOWN) || (isOpen() && child().wouldAdmit());
        }

        void startCooldown() {
            if (shape.variant) {
                sharedDeadline = Math.max(sharedDeadline, now + shape.number);
            } else {
                cooldownDeadline = now + shape.number;
            }
        }

        /** The guards and cooldowns in this branch that can abort what lies to its right, leftmost first. */
        List<Node> observers() {
            List<Node> found = new ArrayList<>();
            boolean lower = shape.abort == Abort.LOWER_PRIORITY || shape.abort == Abort.BOTH;
            if (lower && (shape.kind == Kind.GUARD || shape.kind == Kind.COOLDOWN)) {
                found.add(this);
            }
            int reach = switch (shape.kind) {
                case PARALLEL, SIMPLE_PARALLEL -> 0;
                case SEQUENCE -> 1;
                default -> children.size();
            };
            children.subList(0, reach).forEach(child -> found.addAll(child.observers()));
            return found;
        }

        boolean isOpenDownTo(Node guard) {
            for (int i = 0; i < children.size(); i++) {
                if (this != guard && children.get(i).contains(guard)) {
                    return isOpen()
                            && (shape.kind != Kind.DYNAMIC || pick == i)
                            && children.get(i).isOpenDownTo(guard);
                }
            }
            return true;
        }

        /** Samples every guard to the left of the running child, and returns the leftmost that fires. */
        @Nullable
        Node sample() {
            Node winner = null;
            for (Node child : children.subList(0, run.current)) {
                for (Node guard : child.observers()) {
                    if (!guard.look()) {
                        guard.armed = true;
                    } else if (guard.armed && !child.isOpenDownTo(guard)) {
                        count("edge used up");
                        guard.armed = false;
                    } else if (guard.armed && winner == null) {
                        winner = guard;
                    }
                }
            }
            return winner;
        }

        @Nullable
        Node takeDestinationIn(Node selector) {
            if (shape.kind != Kind.SELECTOR) {
                return parent == null ? null : parent.takeDestinationIn(selector);
            }
            Node guard = run.destination;
            if (guard == null || !selector.contains(guard)) {
                return null;
            }
            run.destination = null;
            return guard;
        }

        void movePast() {
            run.destination = null;
            for (Node guard : children.get(run.current++).observers()) {
                guard.armed = guard.seenShutAt == now || !guard.isOpen();
            }
        }

        Status selector(boolean entering) {
            Node destination = entering && parent != null ? parent.takeDestinationIn(this) : null;
            if (destination != null && destination.isOpen()) {
                while (!children.get(run.current).contains(destination)) {
                    count("child skipped");
                    movePast();
                }
                run.destination = destination;
            }
            Node branch = children.get(run.current);
            Node winner = sample();
            Status status = RUNNING;
            if (winner == null) {
                status = branch.tick();
            } else if (!branch.mayAbort()) {
                count("lower-priority abort waits");
                status = branch.tick();
                winner = !branch.isHeldBack() && branch.mayAbort() ? sample() : null;
            }
            if (winner != null) {
                count(winner.shape.kind == Kind.GUARD ? "lower-priority abort" : "cooldown abort");
                branch.exit("aborted");
                run.current = 0;
                while (!children.get(run.current).contains(winner)) {
                    run.current++;
                }
                run.destination = winner;
                status = children.get(run.current).tick();
            }
            while (status == FAILURE && run.current < children.size() - 1) {
                movePast();
                status = children.get(run.current).tick();
            }
            return status;
        }

        Status sequence() {
            Status status = children.get(run.current).tick();
            while (status == SUCCESS && ++run.current < children.size()) {
                status = children.get(run.current).tick();
            }
            return status;
        }

        Status parallel() {
            int ticked = 0;
            while (run.result == RUNNING && ticked < children.size()) {
                Node child = children.get(ticked++);
                Status status = run.finished.contains(child) ? RUNNING : child.tick();
                if (status != RUNNING) {
                    run.finished.add(child);
                    run.count += status == SUCCESS ? 1 : 0;
                    int possible = run.count + children.size() - run.finished.size();
                    run.result = run.count >= shape.number ? SUCCESS : possible < shape.number ? FAILURE : RUNNING;
                }
            }
            if (run.result == RUNNING) {
                return RUNNING;
            }
            for (Node child : children.subList(ticked, children.size())) {
                if (!child.mayAbort()) {
                    count("parallel waits");
                    child.tick();
                }
            }
            for (int i = children.size() - 1; i >= 0; i--) {
                if (children.get(i).running && children.get(i).mayAbort()) {
                    count("parallel abort");
                    children.get(i).exit("aborted");
                }
            }
            return children.stream().anyMatch(child -> child.running) ? RUNNING : run.result;
        }

        Status simpleParallel() {
            Node background = children.get(1);
            if (run.result == RUNNING) {
                run.result = child().tick();
            }
            if (run.result == RUNNING) {
                while (mayRun(background) && background.tick() != RUNNING) {
                    count("background ended");
                }
            } else if (background.running) {
                if (shape.positive || !background.mayAbort()) {
                    count("background goes on");
                    background.tick();
                }
                if (!shape.positive && background.running && background.mayAbort()) {
                    count("background abort");
                    background.exit("aborted");
                }
            }
            return background.running ? RUNNING : run.result;
        }

        /** Goes on with a pass, or starts one unless it has in this update. */
        boolean mayRun(Node body) {
            boolean may = body.running || run.passStartedAt != now;
            run.passStartedAt = body.running ? run.passStartedAt : now;
            return may;
        }

        Status loop(Status goesOn, int times, Status otherwise) {
            while (mayRun(child())) {
                Status status = child().tick();
                if (status != goesOn) {
                    return status == RUNNING ? RUNNING : otherwise;
                }
                if (++run.count == times) {
                    return goesOn;
                }
            }
            return RUNNING;
        }

        Status timeLimit() {
            if (isDue() && !child().mayAbort()) {
                count("time limit waits");
            }
            Status status = child().tick();
            if (status == RUNNING && isDue() && child().mayAbort()) {
                count("time limit");
                return FAILURE;
            }
            return status;
        }

        Status restart(boolean entering) {
            boolean starting = entering || !child().running;
            Status status = starting ? null : child().tickUnless(() -> run.seen != flags[shape.flag], "restart");
            if (status != null) {
                return status;
            }
            run.seen = flags[shape.flag];
            return child().tick();
        }

        Status dynamic(boolean entering) {
            Node option = children.get(run.current);
            Status status = entering || !option.running ? null : option.tickUnless(() -> pick != run.current, "switch");
            if (status != null || pick == children.size()) {
                return status == null ? FAILURE : status;
            }
            run.current = pick;
            return children.get(pick).tick();
        }

        Status service(boolean entering) {
            if (now >= run.deadline) {
                int next = run.deadline + shape.number;
                run.deadline = entering || next <= now ? now + shape.number : next;
                calls.add("serve " + shape.name);
                flags[shape.flag] ^= shape.positive;
            }
            return child().tick();
        }
    }
}
