package dev.vigil.stored;

import static dev.vigil.stored.VersionOneCamp.ACQUIRED;
import static dev.vigil.stored.VersionOneCamp.AWAKE;
import static dev.vigil.stored.VersionOneCamp.BADGE;
import static dev.vigil.stored.VersionOneCamp.CHIEF;
import static dev.vigil.stored.VersionOneCamp.CLOAKED;
import static dev.vigil.stored.VersionOneCamp.CLUE;
import static dev.vigil.stored.VersionOneCamp.DEBT;
import static dev.vigil.stored.VersionOneCamp.DID;
import static dev.vigil.stored.VersionOneCamp.FEAR;
import static dev.vigil.stored.VersionOneCamp.GOBLINS;
import static dev.vigil.stored.VersionOneCamp.LOOT;
import static dev.vigil.stored.VersionOneCamp.LUCK;
import static dev.vigil.stored.VersionOneCamp.MOOD;
import static dev.vigil.stored.VersionOneCamp.ORIGIN;
import static dev.vigil.stored.VersionOneCamp.QUARRY;
import static dev.vigil.stored.VersionOneCamp.RALLY;
import static dev.vigil.stored.VersionOneCamp.RATIONS;
import static dev.vigil.stored.VersionOneCamp.RIVAL;
import static dev.vigil.stored.VersionOneCamp.TARGET;
import static dev.vigil.stored.VersionOneCamp.TRADERS;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Squad;
import dev.vigil.agent.Vec;
import dev.vigil.combat.CombatTags;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the camp's game can read of its world, as lines that use none of Vigil's own wording. */
final class CampFacts {
    private final List<String> lines = new ArrayList<>();
    private final VersionOneCamp camp;

    private CampFacts(VersionOneCamp camp) {
        this.camp = camp;
    }

    static List<String> of(VersionOneCamp camp) {
        CampFacts facts = new CampFacts(camp);
        facts.add("world", "ticks", camp.world.exactTime(), "door open", camp.door.isOpen());
        facts.add("goblins to traders", camp.world.attitude(GOBLINS, TRADERS).name());
        camp.world.actors().forEach(facts::addActor);
        camp.world.agents().forEach(facts::addAgent);
        Stream.of("gate", "kitchen", "reserve").map(camp.world::squad).forEach(facts::addSquad);
        facts.addEveryType(camp.agent("cook").board());
        return facts.lines;
    }

    private void addActor(AiActor actor) {
        List<GameTag> tags =
                Stream.of(CHIEF, CLOAKED, CombatTags.DEAD).filter(actor::hasTag).toList();
        add(actor, "id", actor.id(), "of", actor.faction(), "at", actor.position(new Vec()), "tags", tags);
    }

    private void addAgent(Agent<?> agent) {
        AiActor actor = agent.actor();
        Blackboard board = agent.board();
        List<String> states = Stream.of(
                        "asleep", "roused", "startled", "bribed", "dead", "alive", "count coins", "count targets")
                .filter(agent::isRunning)
                .toList();
        add(actor, "nodes", agent.inspect().nodes().size(), "runs", states);
        add(actor, "target", board.get(TARGET), "acquired", board.get(ACQUIRED), "clue", point(board, CLUE));
        if (!actor.hasTag(CombatTags.DEAD)) {
            Memory memory = Memory.of(agent);
            List<AiActor> all = camp.world.actors();
            add(
                    actor,
                    "sees",
                    all.stream()
                            .filter(other -> memory.perceives(other, Sight.SENSE))
                            .toList());
            add(
                    actor,
                    "heard",
                    all.stream()
                            .filter(other -> memory.knows(other, Hearing.SENSE))
                            .toList());
        }
    }

    private void addSquad(Squad squad) {
        Blackboard board = squad.board();
        add(squad.name(), "members", squad.members().stream().map(Agent::actor).toList());
        add(squad.name(), "rally", point(board, RALLY), "rations", board.get(RATIONS), "quarry", board.get(QUARRY));
    }

    private void addEveryType(Blackboard board) {
        add("cook", "awake", board.get(AWAKE), "fear", board.get(FEAR), "rival", board.get(RIVAL));
        add("cook", "did", board.get(DID), "mood", board.get(MOOD), "loot", board.get(LOOT));
        add("cook", "debt", board.get(DEBT), "luck", board.get(LUCK));
        add("cook", "badge", board.get(BADGE), "origin", board.get(ORIGIN));
    }

    private static Vec point(Blackboard board, PointKey key) {
        Vec point = new Vec();
        return board.get(key, point) ? point : null;
    }

    private void add(Object... words) {
        lines.add(String.join(" ", Stream.of(words).map(CampFacts::text).toList()));
    }

    private static String text(Object value) {
        if (value instanceof Vec point) {
            return "(" + point.x + ", " + point.y + ", " + point.z + ")";
        } else if (value instanceof List<?> list) {
            return list.stream().map(CampFacts::text).toList().toString();
        } else if (value instanceof GameTag tag) {
            return tag.name();
        } else if (value instanceof Faction faction) {
            return faction.name();
        }
        return value instanceof AiActor actor ? actor.name() : String.valueOf(value);
    }
}
