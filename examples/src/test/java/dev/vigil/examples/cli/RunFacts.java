package dev.vigil.examples.cli;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.NodeState;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Combat;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.token.Tokens;
import dev.vigil.perception.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a game can read of any example's world, as lines that use none of Vigil's own wording. */
final class RunFacts {
    private static final List<Key> KEYS = List.of(
            Key.actor("foe"),
            Key.actor("target"),
            Key.actor("threat"),
            Key.bool("under fire"),
            Key.integer("ammo"),
            Key.integer("walks"),
            Key.number("health"),
            Key.number("leave at"),
            Key.point("clue"),
            Key.point("cover"),
            Key.point("flank"),
            Key.point("last seen"),
            Key.point("objective"),
            Key.point("post"));
    private static final GameTag MELEE = GameTag.of("melee");

    private final List<String> lines = new ArrayList<>();
    private final AiWorld world;

    private RunFacts(AiWorld world) {
        this.world = world;
    }

    static List<String> of(AiWorld world) {
        RunFacts facts = new RunFacts(world);
        facts.add("world", "time", world.time(), "leases", world.leaseCount());
        world.actors().forEach(facts::addActor);
        return facts.lines;
    }

    private void addActor(AiActor actor) {
        add(actor, "id", actor.id(), "of", actor.faction().name());
        add(actor, "at", actor.position(new Vec()), "facing", actor.facing(new Vec()));
        if (world.hasSystem(Combat.class) && world.system(Combat.class).isFighter(actor)) {
            addFighter(actor, world.system(Combat.class));
        }
        Agent<?> agent = actor.agent();
        if (agent != null) {
            addMind(agent);
        }
    }

    private void addFighter(AiActor actor, Combat combat) {
        add(actor, "health", combat.value(actor, GameAttribute.HEALTH), "dead", combat.isDead(actor));
        Ability active = combat.active(actor);
        if (active != null) {
            add(actor, "uses", active.name(), "for", combat.activeFor(actor));
        }
        Tokens tokens = world.system(Tokens.class);
        add(actor, "token", tokens.holds(actor, MELEE), "committed", tokens.isCommitted(actor, MELEE));
        add(actor, "sector", world.system(CombatCircle.class).sectorOf(actor));
    }

    private void addMind(Agent<?> agent) {
        AiActor actor = agent.actor();
        for (NodeState node : agent.inspect().nodes()) {
            if (node.isRunning()) {
                add(actor, "runs", node.outline().name(), "since", node.since());
            }
        }
        for (Key key : KEYS) {
            if (agent.board().isSet(key)) {
                add(actor, "has", key.name(), value(agent.board(), key));
            }
        }
        Vec place = new Vec();
        for (AiActor other : world.actors()) {
            if (Memory.of(agent).lastKnownPosition(other, place)) {
                add(actor, "knows", other, "at", place, "age", Memory.of(agent).age(other));
            }
        }
    }

    private static Object value(Blackboard board, Key key) {
        if (key instanceof PointKey point) {
            Vec place = new Vec();
            board.get(point, place);
            return place;
        } else if (key instanceof BoolKey bool) {
            return board.get(bool);
        } else if (key instanceof IntKey integer) {
            return board.get(integer);
        } else if (key instanceof DoubleKey number) {
            return board.get(number);
        }
        return board.get((ActorKey) key);
    }

    private void add(Object... words) {
        lines.add(String.join(" ", Stream.of(words).map(RunFacts::text).toList()));
    }

    private static String text(Object value) {
        if (value instanceof Vec point) {
            return "(" + text(point.x) + ", " + text(point.y) + ")";
        }
        if (value instanceof Double number) {
            return String.format(Locale.ROOT, "%.4f", number);
        }
        return value instanceof AiActor actor ? actor.name() : String.valueOf(value);
    }
}
