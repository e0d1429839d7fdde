package dev.vigil.chaos;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Status;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Combat;
import dev.vigil.combat.HazardZone;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Sight;
import java.util.List;

/** Carries out disturbances. It keeps to the manual: it makes no call that is documented to be refused. */
final class Meddler {
    private static final int MOST_ACTORS = 14;
    private static final int MOST_ZONES = 4;
    private static final Noise CLATTER = Noise.of("clatter").decibels(60, 1);
    private static final List<GameTag> POOLS = List.of(Arsenal.MELEE, Arsenal.RANGED);

    private final Stage stage;
    private final AiWorld world;
    private final Combat combat;
    private final Repertoire repertoire;
    private final Casting casting;
    private final Dice dice;
    private final Tally tally;

    Meddler(Stage stage, Repertoire repertoire, Casting casting, Dice dice, Tally tally) {
        this.stage = stage;
        this.world = stage.world;
        this.combat = stage.combat;
        this.repertoire = repertoire;
        this.casting = casting;
        this.dice = dice;
        this.tally = tally;
    }

    void betweenUpdates() {
        disturb(null, " between updates");
    }

    /** Mostly picks on the actor that the callback is about, which is where it hurts. */
    void inCallback(AiActor subject) {
        for (int i = dice.below(6); i >= 0; i--) {
            disturb(dice.oneIn(3) ? null : subject, " in a callback");
        }
    }

    private void disturb(AiActor subject, String when) {
        Disturbance kind = world.actors().isEmpty() ? Disturbance.SPAWN : Disturbance.draw(dice.random);
        boolean done = kind == Disturbance.SPAWN
                ? onlyIf(world.actors().size() < MOST_ACTORS, casting::spawn)
                : disturb(kind, subject == null ? anyone() : subject, anyone());
        if (done) {
            tally.add(kind + when);
        }
    }

    private boolean disturb(Disturbance kind, AiActor actor, AiActor other) {
        return switch (kind) {
            case REMOVE -> onlyIf(!actor.isRemoved(), actor::remove);
            case POSSESS -> onlyIf(isVacant(actor), () -> casting.possess(actor));
            case FACTION -> always(() -> actor.setFaction(dice.pick(Casting.FACTIONS)));
            case ATTITUDE -> always(() -> world.setAttitude(actor.faction(), other.faction(), attitude(actor, other)));
            case COMPLETE -> world.actors().stream().anyMatch(this::endAnimation);
            case DOOR -> always(dice.oneIn(3) ? dice.pick(stage.doors)::close : dice.pick(stage.doors)::open);
            case TELEPORT -> always(() -> casting.place(actor, dice.oneIn(30) ? new Vec(Double.NaN, 0) : dice.point()));
            case PUSH -> stage.movement.push(actor, dice.direction(), 0.2 * dice.below(3));
            case NOISE -> always(() -> stage.perception.emit(CLATTER, dice.point(), dice.oneIn(3) ? null : actor));
            case CONCEAL -> always(() -> stage.perception.setConcealed(actor, Concealment.COVER, dice.oneIn(3)));
            case TOKEN -> always(() -> useTokens(actor, other));
            case CAPACITY -> always(() -> setCapacity(actor));
            case SECTOR -> dice.oneIn(2) ? stage.circle.claim(actor, other) : always(() -> stage.circle.release(actor));
            case ABILITY ->
                dice.oneIn(4)
                        ? always(() -> combat.cancel(actor))
                        : combat.use(actor, dice.pick(Arsenal.ABILITIES), other);
            case ANIMATE -> dice.oneIn(4) ? combat.finish(actor) : combat.openWindow(actor, 0);
            case HIT -> combat.hit(other, actor, Arsenal.BLOW, dice.point(), dice.direction());
            case HAZARD -> always(() -> useHazards(actor));
            case KILL -> onlyIf(!combat.isDead(actor), () -> combat.kill(actor, other));
            case REVIVE -> onlyIf(combat.isDead(actor), () -> combat.revive(actor));
            default ->
                actor.agent() != null && disturb(kind, actor.as(Object.class).agent(), other);
        };
    }

    private boolean endAnimation(AiActor actor) {
        return world.complete(repertoire.animations.getOrDefault(actor.pawn(), 0L), Status.SUCCESS);
    }

    private boolean disturb(Disturbance kind, Agent<Object> agent, AiActor other) {
        return switch (kind) {
            case RELEASE -> always(agent::release);
            case TRANSFER -> onlyIf(isVacant(other), () -> agent.transferTo(other.as(Object.class)));
            case SWAP -> always(() -> agent.setBehavior(casting.behavior()));
            case INTERRUPT -> always(() -> agent.interrupt("chaos"));
            case PAUSE -> always(agent::pause);
            case RESUME -> onlyIf(agent.isPaused(), agent::resume);
            case THINK_RATE -> always(() -> agent.thinkEvery(dice.oneIn(3) ? dice.random.between(0, 0.5) : 0));
            case SQUAD -> always(() -> agent.setSquad(dice.oneIn(3) ? null : world.squad("squad " + dice.below(2))));
            case KEY -> always(() -> write(agent.board(), other));
            case EVENT -> always(() -> agent.send(Repertoire.POKE).actor(other));
            case RETUNE -> always(() -> agent.add(casting.anyTrait()));
            case FORGET -> always(dice.oneIn(2) ? Memory.of(agent)::forgetAll : () -> switchSight(agent));
            default -> throw new AssertionError("nothing carries out " + kind);
        };
    }

    private Attitude attitude(AiActor actor, AiActor other) {
        Attitude usual = actor.faction().equals(other.faction()) ? Attitude.FRIENDLY : Attitude.HOSTILE;
        return dice.oneIn(3) ? dice.pick(Attitude.values()) : usual;
    }

    private void write(Blackboard board, AiActor other) {
        if (dice.oneIn(2)) {
            board.set(Repertoire.TARGET, other);
        } else {
            board.set(Repertoire.ALARM, true);
            board.expireAfter(Repertoire.ALARM, 0.5);
        }
    }

    private void switchSight(Agent<?> agent) {
        Memory.of(agent).setEnabled(Sight.SENSE, !dice.oneIn(3));
    }

    private void useTokens(AiActor actor, AiActor other) {
        switch (dice.below(6)) {
            case 0 -> stage.tokens.request(actor, dice.pick(POOLS), other);
            case 1 -> stage.tokens.commit(actor);
            case 2 -> stage.tokens.releaseTarget(actor, "chaos");
            case 3 -> stage.tokens.release(actor, dice.pick(POOLS));
            default -> stage.tokens.releaseAll(actor, "chaos");
        }
    }

    private void setCapacity(AiActor target) {
        if (dice.oneIn(2)) {
            stage.tokens.setCapacity(Arsenal.MELEE, target, dice.below(4));
        } else {
            stage.tokens.setCapacity(dice.pick(POOLS), 1 + dice.below(4));
        }
    }

    private void useHazards(AiActor by) {
        List<HazardZone> zones = combat.zones();
        if (zones.size() < MOST_ZONES) {
            combat.place(dice.oneIn(2) ? Arsenal.FIRE : Arsenal.SPIKES, dice.point());
        } else if (dice.oneIn(2)) {
            dice.pick(zones).trigger(by);
        } else {
            dice.pick(zones).remove();
        }
    }

    private AiActor anyone() {
        return dice.pick(world.actors());
    }

    private static boolean isVacant(AiActor actor) {
        return !actor.isRemoved() && actor.agent() == null;
    }

    private static boolean always(Runnable action) {
        return onlyIf(true, action);
    }

    private static boolean onlyIf(boolean possible, Runnable action) {
        if (possible) {
            action.run();
        }
        return possible;
    }
}
