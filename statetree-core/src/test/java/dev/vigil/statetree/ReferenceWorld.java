package dev.vigil.statetree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The one agent that the reference runs: its clock, keys and events. It shares no code with the kernel. */
final class ReferenceWorld {
    static final class Event {
        final String tag;
        final int number;
        /** The running trees that have no more to do with it. */
        final Set<ReferenceTree> passedBy = new HashSet<>();

        /** The lanes of the trees that were listening when it came, and have yet to get to it. */
        final Set<Integer> parkedFor = new HashSet<>();
        /** The events that were there when it was first parked. */
        List<Event> burst = List.of();

        /** When it is dropped if it is still parked; 0 until it has waited. */
        int lapsesAt;
        /** It joined a burst that was waiting. */
        boolean latecomer;

        boolean spent;
        /** Some transition answered it, if only by doing nothing. */
        boolean answered;
        /** It came too late for some of the last update's tasks, and nothing answered it. */
        boolean stillNews = true;

        Event(String tag, int number) {
            this.tag = tag;
            this.number = number;
        }
    }

    /** A transition out of {@code state} waits for {@code stretch}. */
    record Waiting(ReferenceRun state, ReferenceRun stretch) {}

    private static final int PATIENCE = 10;

    final boolean[] keys = new boolean[Model.KEYS];
    final List<Event> events = new ArrayList<>();
    final List<ReferenceTree> runningTrees = new ArrayList<>();

    final List<Waiting> waiting = new ArrayList<>();
    final List<String> calls = new ArrayList<>();
    /** Trees that cannot run at once share a lane, and with it what is parked. */
    final IdentityHashMap<Model.Tree, Integer> lanes = new IdentityHashMap<>();

    int now;
    /** A tree that starts now does not see this many events at the head of the queue. */
    int staleEvents;

    private final Model model;
    private final Map<String, Integer> coverage;
    private ReferenceRun top;

    ReferenceWorld(Model model, Map<String, Integer> coverage) {
        this.model = model;
        this.coverage = coverage;
        layOut(model.tree(), 0);
    }

    /** Returns the next free lane. */
    private int layOut(Model.Work work, int first) {
        if (work instanceof Model.Tree tree) {
            lanes.put(tree, first);
            int next = first + 1;
            for (Model.Work evaluator : tree.evaluators()) {
                next = layOut(evaluator, next);
            }
            return layOutState(tree.root(), next);
        } else if (work instanceof Model.Sequence sequence) {
            return Math.max(layOut(sequence.first(), first), layOut(sequence.second(), first));
        }
        return work instanceof Model.Uninterruptible stretch ? layOut(stretch.work(), first) : first;
    }

    private int layOutState(Model.Node state, int first) {
        int next = first;
        for (Model.Job job : state.jobs()) {
            next = layOut(job.work(), next);
        }
        int end = next;
        for (Model.Node child : state.children()) {
            end = Math.max(end, layOutState(child, next));
        }
        return end;
    }

    /** Runs an update of one second, and returns the calls that tasks got. */
    List<String> step() {
        calls.clear();
        waiting.clear();
        runningTrees.forEach(ReferenceTree::beginUpdate);
        staleEvents = 0;
        events.stream().filter(event -> !event.stillNews).forEach(this::makeStale);
        perform(model.script().get(now++), "game");
        List<Event> early = List.copyOf(events);
        if (top == null || !top.running) {
            top = new ReferenceTree(model.tree(), this, null);
        }
        top.tick();
        events.forEach(event -> event.stillNews = !early.contains(event) && !event.answered);
        events.removeIf(event -> early.contains(event) && isDoneWith(event));
        return calls;
    }

    private boolean isDoneWith(Event event) {
        if (!event.spent && !event.passedBy.containsAll(runningTrees)) {
            return false;
        }
        event.lapsesAt = event.lapsesAt == 0 && !event.parkedFor.isEmpty() ? now + PATIENCE : event.lapsesAt;
        if (!event.parkedFor.isEmpty() && now >= event.lapsesAt) {
            saw("parked event lapses");
        }
        return event.parkedFor.isEmpty() || now >= event.lapsesAt;
    }

    private void send(Event fresh, int time) {
        events.stream()
                .filter(event -> !event.stillNews && !event.latecomer && event.tag.equals(fresh.tag))
                .forEach(event -> fresh.parkedFor.addAll(event.parkedFor));
        events.add(fresh);
        if (!fresh.parkedFor.isEmpty()) {
            saw("event joins a burst");
            fresh.latecomer = true;
            fresh.lapsesAt = time + PATIENCE;
        }
    }

    void spend(Event event) {
        event.spent = true;
        event.parkedFor.clear();
        event.answered = true;
        makeStale(event);
    }

    private void makeStale(Event event) {
        staleEvents = Math.max(staleEvents, events.indexOf(event) + 1);
    }

    /** Whether a stretch inside the run has just ended, for which a transition outside it was waiting. */
    boolean isAboutToBeInterrupted(ReferenceRun run) {
        return waiting.stream()
                .anyMatch(wait -> wait.stretch.finished && wait.state.contains(run) && run.contains(wait.stretch));
    }

    /** Counts a use of a feature. */
    void saw(String feature) {
        coverage.merge(feature, 1, Integer::sum);
    }

    void perform(List<Model.Act> acts, String where) {
        for (Model.Act act : acts) {
            saw((act instanceof Model.Send ? "send in " : "write in ") + where);
            if (act instanceof Model.Send send) {
                send(new Event(send.tag(), send.number()), where.equals("game") ? now - 1 : now);
            } else if (act instanceof Model.Write write) {
                keys[write.key()] = write.value();
            } else if (act instanceof Model.Flip flip) {
                keys[flip.key()] ^= true;
            }
        }
    }

    boolean holds(Model.Question question, Event event) {
        if (question instanceof Model.KeyIs is) {
            return keys[is.key()] == is.value();
        } else if (question instanceof Model.TimeIsNotMultipleOf time) {
            return now % time.period() != 0;
        } else if (question instanceof Model.PayloadIsOdd) {
            return event != null && event.number % 2 == 1;
        } else if (question == null) {
            return true;
        }
        throw new IllegalArgumentException("the reference cannot answer " + question);
    }
}
