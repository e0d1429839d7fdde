package dev.vigil.chaos;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Trait;
import dev.vigil.agent.Vec;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.Fighter;
import dev.vigil.movement.Walk;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Zone;
import java.util.List;

/** Makes actors and agents of every build. */
final class Casting {
    static final List<Faction> FACTIONS = List.of(Faction.of("red"), Faction.of("green"), Faction.of("blue"));

    private final Stage stage;
    private final Repertoire repertoire;
    private final Gremlin gremlin;
    private final Dice dice;

    Casting(Stage stage, Repertoire repertoire, Gremlin gremlin, Dice dice) {
        this.stage = stage;
        this.repertoire = repertoire;
        this.gremlin = gremlin;
        this.dice = dice;
    }

    void spawn() {
        AiWorld world = stage.world;
        // Low ids are used again and again, and the others once.
        long id = dice.oneIn(2) ? dice.below(16) : dice.below(Integer.MAX_VALUE);
        while (world.actor(id) != null) {
            id++;
        }
        Faction faction = dice.pick(FACTIONS);
        AiActor actor = switch (dice.below(4)) {
            case 0 -> world.add(id, faction);
            case 1 -> world.add(id, new Pawn.Cart(), stage.steered, faction);
            default -> world.add(id, new Pawn(), stage.walked, faction);
        };
        place(actor, dice.point());
        stage.combat.enlist(actor, fighter());
        if (!dice.oneIn(4)) {
            possess(actor);
        }
    }

    void place(AiActor actor, Vec at) {
        if (actor.pawn() instanceof Pawn pawn) {
            pawn.pose.position.set(at);
        } else {
            actor.setPose(new Pose().at(at.x, at.y));
        }
    }

    void possess(AiActor actor) {
        Agent<Object> agent = actor.as(Object.class)
                .possess(
                        behavior(),
                        sight(),
                        walk(),
                        Hearing.range(10).forgetAfter(1),
                        DamageSense.create(),
                        TeamSense.create(),
                        nose());
        agent.observe(Repertoire.TARGET, () -> gremlin.visit(Callback.OBSERVER, agent.actor()));
        if (dice.oneIn(4)) {
            agent.trace(record -> gremlin.visit(Callback.TRACE_LISTENER, record.actor()));
        }
    }

    void tryOut(Behavior<Object> behavior) {
        ActorOf<AiActor> extra = stage.world.add(FACTIONS.get(0));
        extra.possess(behavior, sight(), walk(), fighter(), DamageSense.create(), TeamSense.create(), nose());
        extra.remove();
    }

    /** Now and then a new object, as from a game that builds its behaviors on the fly. */
    Behavior<Object> behavior() {
        Behavior<Object> stock = dice.pick(repertoire.all);
        return dice.oneIn(4) ? Behaviors.named(stock.name(), stock) : stock;
    }

    Trait anyTrait() {
        return dice.pick(List.of(sight(), walk(), fighter()));
    }

    private Sight sight() {
        Sight sight = dice.oneIn(2)
                ? Sight.range(8).loseRange(10).fovDegrees(200)
                : Sight.zones(Zone.sphere(3), Zone.custom(9, stage.wedge).detectAfter(0.3))
                        .decayOver(1);
        return dice.oneIn(4) ? sight.neverForget() : sight.forgetAfter(dice.below(3));
    }

    private static Trait nose() {
        return CustomSense.of(Stage.SMELL).range(2);
    }

    private Walk walk() {
        return Walk.speed(3 + dice.below(4)).radius(0.2 * dice.below(3)).turnRateDegrees(720);
    }

    private Fighter fighter() {
        return Fighter.health(80).afterDeath(dice.pick(AfterDeath.values()));
    }
}
