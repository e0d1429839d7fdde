package dev.vigil.statetree;

import dev.vigil.agent.Status;
import dev.vigil.statetree.Model.Delay;
import dev.vigil.statetree.Model.Rule;
import dev.vigil.statetree.Model.Target;
import dev.vigil.statetree.Model.Trigger;
import dev.vigil.statetree.ReferenceStates.Route;
import dev.vigil.statetree.ReferenceWorld.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** The manual's rules for transitions, as plainly as they can be put: it asks everything again in every round. */
final class ReferenceTree extends ReferenceRun {
    /** A transition of an active state, and its place in the order from the leaf to the root. */
    private record Option(ReferenceState from, Rule rule, int place) {}

    /** The option is null for a selection from the root, and the route for a delay that has yet to start. */
    private record Move(Option option, Route route, Event event) {
        int priority() {
            return option == null ? -1 : RANKS.indexOf(option.rule.priority());
        }

        int place() {
            return option == null ? Integer.MAX_VALUE : option.place;
        }

        boolean leaves() {
            return route != null && !route.equals(Route.STAY);
        }
    }

    private static final List<Priority> RANKS = List.of(Priority.NORMAL, Priority.HIGH, Priority.CRITICAL);
    private static final Comparator<Move> BEST_FIRST =
            Comparator.comparing((Move move) -> -move.priority()).thenComparing(Move::place);

    private final List<ReferenceRun> evaluators = new ArrayList<>();
    private final ReferenceStates states;

    private List<Event> earlyEvents = List.of();
    /** The events that this tree still had to deal with when its tasks began. */
    private List<Event> keptBack = List.of();

    private final int lane;
    /** The last move of this update, if a queued event caused it. */
    private Move taken;

    private boolean tasksHaveRun;
    private boolean somethingWaited;

    ReferenceTree(Model.Tree tree, ReferenceWorld world, ReferenceRun parent) {
        super(world, parent);
        states = new ReferenceStates(this, tree.root());
        lane = world.lanes.get(tree);
        tree.evaluators().forEach(work -> evaluators.add(of(work, world, this)));
    }

    @Override
    void onEnter() {
        world.runningTrees.add(this);
        world.events.subList(0, world.staleEvents).stream()
                .filter(event -> !event.parkedFor.contains(lane))
                .forEach(event -> event.passedBy.add(this));
        evaluators.forEach(ReferenceRun::enter);
    }

    @Override
    void onExit(String reason) {
        states.follow(Route.END, null);
        evaluators.forEach(evaluator -> evaluator.exit("aborted"));
        world.runningTrees.remove(this);
    }

    void beginUpdate() {
        keptBack = List.of();
    }

    /** A state with these transitions is being left. */
    void park(List<Rule> rules) {
        for (Event event : pending(world.events)) {
            if (rules.stream().anyMatch(rule -> hears(rule, event))) {
                park(event);
            }
        }
    }

    private void park(Event event) {
        event.burst = event.parkedFor.isEmpty() ? List.copyOf(world.events) : event.burst;
        event.parkedFor.add(lane);
        event.lapsesAt = event.latecomer ? event.lapsesAt : 0;
    }

    private static boolean hears(Rule rule, Event event) {
        return rule.trigger() == Trigger.EVENT && (event.tag + ".").startsWith(rule.tag() + ".");
    }

    @Override
    void addStretches(List<ReferenceRun> stretches) {
        evaluators.forEach(evaluator -> evaluator.addStretches(stretches));
        states.active.forEach(state -> state.addStretches(stretches));
    }

    @Override
    Status onTick() {
        keptBack = List.of();
        taken = null;
        for (ReferenceRun evaluator : evaluators) {
            if (evaluator.running) {
                world.saw("evaluator");
                evaluator.tick();
            }
        }
        earlyEvents = List.copyOf(world.events);
        tasksHaveRun = false;
        somethingWaited = false;
        return states.active.isEmpty() ? take(new Move(null, states.selectFromRoot(), null)) : goOn();
    }

    private Status goOn() {
        if (tasksHaveRun) {
            states.active.forEach(ReferenceRun::tick);
        }
        if (world.isAboutToBeInterrupted(this)) {
            world.saw("inner tree yields");
            return Status.RUNNING;
        }
        Move move = choose();
        if (move != null && !entersTwice(move.route)) {
            spendEvents(move);
            return take(move);
        }
        if (tasksHaveRun) {
            return Status.RUNNING;
        }
        keptBack = pendingEvents();
        tasksHaveRun = true;
        return goOn();
    }

    private boolean entersTwice(Route route) {
        boolean twice = route.path().stream()
                .skip(route.kept())
                .anyMatch(node -> states.enteredAt.getOrDefault(node.name(), 0) == world.now);
        if (twice) {
            world.saw("waits for the next update");
        }
        return twice;
    }

    private Status take(Move move) {
        Rule rule = move.option == null ? null : move.option.rule;
        if (rule != null) {
            move.option.from.delays.remove(rule);
            world.saw("Target " + rule.target());
            world.saw("Priority " + rule.priority());
            world.saw(rule.trigger() + " with delay " + rule.delay());
            world.saw(rule.restart() ? "restart" : "no restart");
            world.saw(parent == null ? "top tree moves" : "inner tree moves");
        } else if (!states.active.isEmpty()) {
            world.saw(move.route.equals(Route.END) ? "nothing to select" : "selects again");
        }
        states.follow(move.route, move.event);
        if (move.route.equals(Route.END)) {
            return rule != null && rule.target() == Target.SUCCEED ? Status.SUCCESS : Status.FAILURE;
        }
        return goOn();
    }

    private void spendEvents(Move winner) {
        taken = winner.event != null && winner.option.rule.delay() == Delay.NONE ? winner : null;
        if (taken != null) {
            world.spend(winner.event);
        }
        boolean lateCompletion = !tasksHaveRun && (winner.option == null || winner.option.rule.isCompletion());
        for (Event event : world.events) {
            boolean unwanted = !event.answered && world.events.indexOf(event) >= world.staleEvents;
            if ((event.parkedFor.contains(lane) || (lateCompletion && unwanted)) && event.passedBy.remove(this)) {
                world.saw(
                        event.parkedFor.contains(lane) ? "parked event is offered again" : "next state gets the event");
            }
        }
        for (Event event : pendingEvents()) {
            Move answer = answer(event);
            if (answer != null && answer.leaves() && answer.priority() < winner.priority()) {
                world.saw("event is outranked");
                if (event.parkedFor.contains(lane) || answer.option.from.depth >= winner.route.kept()) {
                    park(event);
                    event.passedBy.add(this);
                    event.answered = true;
                } else {
                    world.spend(event);
                }
            }
        }
    }

    private Move choose() {
        boolean withLevels = !tasksHaveRun || somethingWaited;
        Move byEvent = chooseEvent();
        List<Move> lasting = new ArrayList<>();
        for (Option option : options()) {
            if (withLevels && !option.rule.isCompletion()) {
                lasting.add(level(option));
            }
        }
        lasting.add(completion());
        lasting.removeIf(move -> move == null || !move.leaves() || mustWait(move));
        Move best = lasting.stream().min(BEST_FIRST).orElse(null);
        if (best == null || byEvent == null) {
            return best == null ? byEvent : best;
        }
        world.saw("event meets another trigger");
        boolean eventCameFirst = best.priority() == byEvent.priority()
                && best.option.rule.isCompletion()
                && earlyEvents.contains(byEvent.event);
        return eventCameFirst || BEST_FIRST.compare(byEvent, best) <= 0 ? byEvent : best;
    }

    private List<Option> options() {
        List<Option> options = new ArrayList<>();
        for (int depth = states.active.size() - 1; depth >= 0; depth--) {
            ReferenceState state = states.active.get(depth);
            state.node.rules().forEach(rule -> options.add(new Option(state, rule, options.size())));
        }
        return options;
    }

    private List<Event> pendingEvents() {
        return pending(tasksHaveRun ? world.events : earlyEvents);
    }

    private List<Event> pending(List<Event> events) {
        return events.stream()
                .filter(event -> !event.spent && !event.passedBy.contains(this) && !isKeptBackAbove(event))
                .toList();
    }

    private boolean isKeptBackAbove(Event event) {
        for (ReferenceRun run = parent; run != null; run = run.parent) {
            if (run instanceof ReferenceTree outer && outer.keptBack.contains(event)) {
                world.saw("event is kept from an inner tree");
                return true;
            }
        }
        return false;
    }

    private Move chooseEvent() {
        Move best = null;
        int leftUpTo = -1;
        for (Event event : pendingEvents()) {
            Move move = answer(event);
            if (move != null && cutsHandlerShort(move)) {
                world.saw("event waits for the last one's tick");
                leftUpTo = taken.priority();
            } else if (move == null || !move.leaves()) {
                if (best == null && leftUpTo < 0) {
                    finishWith(event, move);
                }
            } else if (move.priority() > Math.max(leftUpTo, best == null ? -1 : best.priority()) && !mustWait(move)) {
                if (isOvertaken(event)) {
                    world.spend(event);
                } else {
                    best = move;
                }
            }
        }
        return best;
    }

    private boolean cutsHandlerShort(Move move) {
        return taken != null
                && !tasksHaveRun
                && (move.option.from.depth < taken.route.kept() || move.event.tag.equals(taken.event.tag))
                && move.priority() <= taken.priority();
    }

    private boolean isOvertaken(Event event) {
        return taken != null
                && states.completed() == null
                && event.parkedFor.contains(lane)
                && event.burst.indexOf(taken.event) > event.burst.indexOf(event);
    }

    private void finishWith(Event event, Move move) {
        event.passedBy.add(this);
        event.answered |= move != null;
        ReferenceState.Delay delay = move == null ? null : move.option.from.delays.get(move.option.rule);
        if (delay != null
                && (event.parkedFor.contains(lane)
                        || delay.deadline() == world.now + move.option.rule.delaySeconds())) {
            park(event);
        } else if (options().stream().anyMatch(option -> hears(option.rule, event))) {
            event.parkedFor.remove(lane);
        }
        if (move != null && move.route == null) {
            startDelay(move.option, event);
            world.spend(event);
        } else if (move != null && move.option.rule.target() == Target.SWALLOW) {
            world.saw("swallows an event");
            world.spend(event);
        } else if (move != null) {
            world.saw("event finds its target active");
        }
    }

    /** The best answer to one trigger. The states above one that swallows it are not asked. */
    private Move bestAnswer(Function<Option, Move> answer) {
        List<Move> answers = new ArrayList<>();
        for (Option option : options()) {
            if (answers.stream()
                    .noneMatch(
                            move -> move.option.rule.target() == Target.SWALLOW && move.option.from != option.from)) {
                answers.add(answer.apply(option));
                answers.removeIf(Objects::isNull);
            }
        }
        return answers.stream().min(BEST_FIRST).orElse(null);
    }

    private Move answer(Event event) {
        return bestAnswer(option -> {
            Rule rule = option.rule;
            if (!hears(rule, event) || !world.holds(rule.question(), event)) {
                return null;
            }
            if (rule.delay() == Delay.NONE) {
                return aim(option, event);
            }
            boolean moot = option.from.delays.containsKey(rule) || states.isThere(option.from, rule);
            return new Move(option, moot ? Route.STAY : null, event);
        });
    }

    private Move completion() {
        ReferenceState completed = states.completed();
        if (completed == null) {
            return null;
        }
        Trigger outcome = completed.result == Status.SUCCESS ? Trigger.SUCCESS : Trigger.FAILURE;
        Move move = bestAnswer(option -> {
            boolean answers = option.rule.trigger() == outcome || option.rule.trigger() == Trigger.DONE;
            return answers && option.from.depth <= completed.depth ? answerCompletion(option) : null;
        });
        if (move == null) {
            return new Move(null, states.selectFromRoot(), null);
        }
        if (move.route == null) {
            startDelay(move.option, null);
        }
        world.saw(move.option.from == completed ? "completion is taken at home" : "completion climbs");
        if (move.option.rule.target() == Target.SWALLOW) {
            world.saw("swallows a completion");
        }
        return move;
    }

    private Move answerCompletion(Option option) {
        Rule rule = option.rule;
        ReferenceState.Delay delay = option.from.delays.get(rule);
        boolean latched = delay != null && rule.delay() == Delay.REGARDLESS;
        if (!latched && !world.holds(rule.question(), option.from.cause())) {
            option.from.delays.remove(rule);
            return null;
        }
        if (rule.delay() == Delay.NONE || (delay != null && world.now >= delay.deadline())) {
            return aim(option, null);
        }
        return new Move(option, delay == null ? null : Route.STAY, null);
    }

    /** A condition, a time in the state, or the delay that an event has started. */
    private Move level(Option option) {
        Rule rule = option.rule;
        ReferenceState.Delay delay = option.from.delays.get(rule);
        Event event = delay == null ? null : delay.event();
        boolean triggered = switch (rule.trigger()) {
            case EVENT -> delay != null;
            case TIME -> world.now - option.from.enteredAt >= rule.after();
            default -> !isSwallowed(option);
        };
        boolean holds = triggered
                && !states.isThere(option.from, rule)
                && world.holds(rule.question(), event != null ? event : option.from.cause());
        if (!holds && (delay == null || rule.delay() == Delay.HELD)) {
            if (option.from.delays.remove(rule) != null) {
                world.saw("held condition lapses");
            }
            return null;
        }
        if (rule.delay() != Delay.NONE && delay == null) {
            startDelay(option, null);
            return null;
        }
        if (delay != null && world.now < delay.deadline()) {
            return null;
        }
        Move move = aim(option, event);
        if (move != null && move.leaves() && isHeldBack(option, move.route)) {
            world.saw("an earlier condition holds the tree");
            return null;
        }
        boolean patient = move == null && rule.delay() == Delay.HELD && rule.trigger() != Trigger.EVENT;
        if ((move == null || !move.leaves()) && !patient) {
            option.from.delays.remove(rule);
        }
        return move;
    }

    /** Whether a condition that comes first on the same state would lead straight back. */
    private boolean isHeldBack(Option option, Route route) {
        boolean shielded = route.path().stream()
                .skip(route.kept())
                .flatMap(node -> node.jobs().stream())
                .anyMatch(job -> job.work() instanceof Model.Uninterruptible);
        if (option.rule.trigger() != Trigger.CONDITION || route.equals(Route.END) || shielded) {
            return false;
        }
        return options().stream()
                .filter(other -> other.from == option.from
                        && BEST_FIRST.compare(new Move(other, null, null), new Move(option, null, null)) < 0)
                .filter(other -> other.rule.trigger() == Trigger.CONDITION && other.rule.delay() == Delay.NONE)
                .filter(other -> !isSwallowed(other) && world.holds(other.rule.question(), other.from.cause()))
                .anyMatch(other -> states.wouldReturn(other.from, other.rule, route));
    }

    private boolean isSwallowed(Option option) {
        for (Option other : options().subList(0, option.place)) {
            if (other.rule.trigger() == Trigger.CONDITION
                    && other.rule.target() == Target.SWALLOW
                    && other.rule.question().equals(option.rule.question())
                    && (other.from != option.from || other.rule.priority().compareTo(option.rule.priority()) >= 0)) {
                world.saw("swallows a condition");
                return true;
            }
        }
        return false;
    }

    private void startDelay(Option option, Event event) {
        option.from.delays.put(option.rule, new ReferenceState.Delay(world.now + option.rule.delaySeconds(), event));
    }

    private Move aim(Option option, Event event) {
        Route route = states.route(option.from, option.rule, event);
        return route == null ? null : new Move(option, route, event);
    }

    private boolean mustWait(Move move) {
        List<ReferenceRun> stretches = new ArrayList<>();
        states.active.stream().skip(move.route.kept()).forEach(state -> state.addStretches(stretches));
        if (stretches.isEmpty()) {
            return false;
        }
        if (move.priority() == RANKS.indexOf(Priority.CRITICAL)) {
            world.saw("critical cuts uninterruptible work");
            return false;
        }
        world.saw("waits for uninterruptible work");
        ReferenceState top = states.active.get(move.route.kept());
        stretches.forEach(stretch -> world.waiting.add(new ReferenceWorld.Waiting(top, stretch)));
        somethingWaited = true;
        return true;
    }
}
