package dev.vigil.examples.stealth;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stage.Narrator;
import dev.vigil.examples.stage.Role;
import dev.vigil.examples.stage.Scene;
import dev.vigil.examples.stage.StoryTable;
import dev.vigil.perception.AlertRaised;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.Loss;
import dev.vigil.perception.NoiseMissed;
import dev.vigil.perception.Perception;
import dev.vigil.perception.SenseChanged;
import dev.vigil.perception.SensePhase;
import dev.vigil.statetree.TransitionTaken;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells from the trace what the cast in the yard noticed and did, and why. What repeats itself is told once. */
final class Highlights implements Narrator {
    private static final int MAX_LINES = 48;
    /** What may differ between two reasons that are the same to a reader: numbers, and the state that was left. */
    private static final Pattern DETAIL = Pattern.compile("[\\d.]+| in \\w+$");

    private final Game game;
    private final Set<AiActor> followed = new HashSet<>();
    /** The first of each kind, whose senses are told of as well as its states. */
    private final Set<AiActor> leads = new HashSet<>();
    /** When each lead's present suspicion began. */
    private final Map<AiActor, Double> suspicions = new HashMap<>();

    private final StoryTable table = new StoryTable();
    private final Set<String> told = new HashSet<>();
    private final Set<AiActor> stirredExtras = new HashSet<>();
    private final int extras;
    private boolean abridged;

    /** It follows the first so many agents of the cast, and counts the others. */
    Highlights(Scene scene, int principals) {
        game = scene.world().system(Game.class);
        List<Role> agents =
                scene.cast().stream().filter(role -> !role.isPlayer()).toList();
        for (Role role : agents.subList(0, Math.min(principals, agents.size()))) {
            followed.add(role.actor());
            if (Character.isUpperCase(role.mark())) {
                leads.add(role.actor());
            }
        }
        extras = agents.size() - followed.size();
        scene.world().trace(this::note);
    }

    private void note(TraceRecord record) {
        if (record instanceof TransitionTaken transition) {
            noteState(transition);
        } else if (!leads.contains(record.actor())) {
            return;
        } else if (record instanceof SenseChanged change && change.sense().isContinuous()) {
            noteSense(change);
        } else if (record instanceof AlertRaised
                || (record instanceof NoiseMissed missed && missed.noise().equals(Game.SNEAKING))) {
            noteDetail(record, record.cause());
        }
    }

    private void noteState(TransitionTaken transition) {
        AiActor actor = transition.actor();
        String state = transition.to().get(transition.to().size() - 1);
        boolean isStart = transition.from().isEmpty();
        if (!followed.contains(actor)) {
            if (!isStart) {
                stirredExtras.add(actor);
            }
            return;
        }
        boolean news =
                leads.contains(actor) ? isNews(actor, state, transition.cause()) : !isStart && isNews(actor, state, "");
        if (news) {
            table.addState(transition.time(), actor.name(), state, transition.cause() + circumstance(actor, state));
        }
    }

    private String circumstance(AiActor actor, String state) {
        if (state.equals("post")) {
            return "; at " + actor.position(new Vec()) + ", facing " + actor.facing(new Vec());
        }
        return state.equals("wait") && game.isUpTheLadder() ? "; it is up the ladder" : "";
    }

    private void noteSense(SenseChanged change) {
        if (change.phase() == SensePhase.SUSPECTED) {
            suspicions.putIfAbsent(change.actor(), change.time());
        } else if (change.phase() == SensePhase.CLEARED) {
            suspicions.remove(change.actor());
            noteDetail(change, change.cause() + grass());
        } else if (change.phase() == SensePhase.GAINED) {
            Double since = suspicions.remove(change.actor());
            String delay = since == null ? "at once" : "after " + tenths(change.time() - since) + " s of suspicion";
            noteDetail(change, delay + ", " + tenths(change.actor().distanceTo(game.intruder())) + " away" + grass());
        } else if (change.phase() == SensePhase.LOST && change.loss() == Loss.HIDDEN) {
            noteDetail(change, change.cause() + grass());
        }
    }

    private String grass() {
        AiActor intruder = game.intruder();
        return intruder.world().system(Perception.class).isConcealed(intruder, Concealment.COVER)
                ? " in the grass"
                : "";
    }

    private static String tenths(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    private void noteDetail(TraceRecord record, String why) {
        if (isNews(record.actor(), record.describe(), why)) {
            table.addDetail(record.time(), record.actor().name(), record.describe(), why);
        }
    }

    private boolean isNews(AiActor who, String what, String why) {
        boolean news = told.size() < MAX_LINES
                && told.add(who.name() + what + DETAIL.matcher(why).replaceAll(""));
        abridged |= !news;
        return news;
    }

    @Override
    public List<String> lines() {
        List<String> lines = table.lines();
        if (abridged) {
            lines.add("Steps that repeat are left out.");
        }
        if (extras > 0) {
            lines.add("Of the other " + extras + " agents, " + stirredExtras.size() + " noticed the intruder.");
        }
        return lines;
    }
}
