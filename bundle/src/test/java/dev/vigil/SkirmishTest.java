package dev.vigil;

import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Conditions.every;
import static dev.vigil.agent.Conditions.hasTag;
import static dev.vigil.combat.Abilities.option;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.Combat;
import dev.vigil.combat.CombatEvents;
import dev.vigil.combat.CombatListener;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hazard;
import dev.vigil.combat.Hazards;
import dev.vigil.combat.Heuristic;
import dev.vigil.combat.Hit;
import dev.vigil.combat.Strike;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import dev.vigil.utility.Curve;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The whole loop of a fight as a game would write it. The manual quotes this. */
class SkirmishTest {
    static final Faction ORCS = Faction.of("orcs");
    static final ActorKey TARGET = Key.actor("target");
    static final GameTag MELEE = GameTag.of("melee");
    static final GameTag RANGED = GameTag.of("ranged");

    static final Ability SLASH = Ability.named("slash")
            .range(0, 1.6)
            .cooldown(2)
            .windUp(0.4)
            .strike(0.2, Strike.swing(1.8, 120).damage(10, 20))
            .recovery(0.5);
    static final Ability BACKSTAB = Ability.named("backstab")
            .range(0, 1.3)
            .cooldown(5)
            .windUp(0.2)
            .strike(0.1, Strike.thrust(1.6).damage(25, 40))
            .recovery(0.6);
    static final Ability SHOVE = Ability.named("shove")
            .range(0, 1.4)
            .cooldown(6)
            .windUp(0.3)
            .strike(0.1, Strike.thrust(1.6).damage(2, 70))
            .recovery(0.4);
    static final Ability SHOOT = Ability.named("shoot")
            .range(4, 9)
            .cooldown(3)
            .windUp(0.6)
            .strike(0, Strike.projectile(18, 20).damage(6, 10))
            .recovery(0.3);

    static final Effect BURNING =
            Effect.named("burning").adding(GameAttribute.HEALTH, -2).every(0.5).lasting(2);
    static final Hazard FIRE = Hazard.circle("fire", 1.2, BURNING);
    static final Hazard SPIKES = Hazard.box(
                    "spikes", 2, 2, Effect.named("spiked").adding(GameAttribute.HEALTH, -20))
            .triggered(0.5, 0.3, 5);

    static final Behavior<Object> CHOOSE = Abilities.choose(
            TARGET,
            option(SLASH, 1, Heuristic.random(0.8, 1.2)),
            option(BACKSTAB, 3, Heuristic.targetFacingAway(Curve.step(0.7))),
            option(SHOVE, 4, Heuristic.knocksIntoHazard()));

    static Behavior<Object> attack(Behavior<Object> getIntoPlace) {
        Behavior<Object> holdBack = Move.keepDistance(TARGET, 3, 5);
        return AttackToken.of(MELEE, TARGET).run(sequence(getIntoPlace, Abilities.use(TARGET)), holdBack);
    }

    static final Behavior<Object> BRUTE = StateTree.named("brute")
            .state("dead", s -> s.enterIf(hasTag(CombatTags.DEAD)).terminal())
            .state("down", s -> s.enterIf(hasTag(CombatTags.KNOCKED_DOWN)).run(Abilities.recover()))
            .state("staggered", s -> s.enterIf(hasTag(CombatTags.STAGGERED)).run(Abilities.recover()))
            .state(
                    "choose",
                    s -> s.background(CHOOSE)
                            .background(Move.keepDistance(TARGET, 3, 5))
                            .on(SHOVE.chosen())
                            .goTo("shove")
                            .on(CombatEvents.ABILITY_CHOSEN)
                            .goTo("attack"))
            .state("attack", s -> s.run(attack(Abilities.approach(TARGET))))
            .state("shove", s -> s.run(attack(Hazards.lineUp(TARGET))))
            .build();

    static final Behavior<Object> ARCHER = named(
            "archer",
            sequence(
                    Abilities.recover(),
                    Abilities.choose(TARGET, option(SHOOT, 1)),
                    AttackToken.of(RANGED, TARGET)
                            .run(sequence(Abilities.approach(TARGET), Move.facing(TARGET, Abilities.use(TARGET))))));

    static final Behavior<Object> TRAPPER =
            named("trapper", sequence(waitUntil(every(0.2, Hazards.canTrigger(TARGET))), Hazards.trigger(TARGET)));

    static final Ability GUARD =
            Ability.named("guard").granting(CombatTags.BLOCKING).recovery(1);
    static final Ability RIPOSTE = Ability.named("riposte")
            .windUp(0.1)
            .strike(0.15, Strike.swing(2, 160).damage(20, 38))
            .recovery(0.2);

    private static final class Arena {
        final List<String> hits = new ArrayList<>();
        final TestWorld test;
        final Combat combat;
        final Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 2), TokenPool.perTarget(RANGED, 1));
        final AiActor player;
        final Pose pose = new Pose();
        final Vec way = new Vec();

        Arena(long seed, int brutes) {
            GridNavigator level = new GridNavigator(
                    GridMap.ofRows(Collections.nCopies(24, ".".repeat(24)).toArray(new String[0])), Space.XY);
            Combat combat = Combat.in(level)
                    .abilities(SLASH, BACKSTAB, SHOVE, SHOOT, GUARD, RIPOSTE)
                    .hazards(FIRE, SPIKES);
            AiWorld world = AiWorld.builder(Space.XY)
                    .seed(seed)
                    .with(Movement.on(level))
                    .with(tokens)
                    .with(combat)
                    .build();
            combat.place(FIRE, new Vec(14.5, 12));
            combat.place(SPIKES, new Vec(10, 12));

            AiActor player = world.add(Faction.of("heroes")).named("player");
            combat.enlist(player, Fighter.health(5000));
            player.setPose(new Pose().at(12, 12));

            Fighter orc = Fighter.health(120).afterDeath(AfterDeath.KEEP_AGENT);
            Walk walk = Walk.speed(3.5).radius(0.4).turnRateDegrees(540);
            for (int i = 0; i < brutes + 2; i++) {
                ActorOf<AiActor> actor = world.add(ORCS);
                actor.setPose(new Pose().at(12 + 4 * Math.cos(i + 1), 12 + 4 * Math.sin(i + 1)));
                actor.possess(i < brutes ? BRUTE : i == brutes ? ARCHER : TRAPPER, orc, walk)
                        .board()
                        .set(TARGET, player);
            }
            this.combat = combat;
            this.player = player;
            test = new TestWorld(world).dt(1.0 / 30).beforeEach(this::play);
        }

        /** The player guards, hits back, and now and then turns its back and walks over the spikes to the middle. */
        private void play(int update) {
            AiActor nearest = null;
            List<AiActor> actors = test.world().actors();
            for (int i = 0; i < actors.size(); i++) {
                AiActor other = actors.get(i);
                if (other != player
                        && !combat.isDead(other)
                        && (nearest == null || player.distanceTo(other) < player.distanceTo(nearest))) {
                    nearest = other;
                }
            }
            if (nearest == null || player.hasTag(CombatTags.REELING)) {
                return;
            }
            player.position(pose.position);
            player.facing(pose.facing);
            int beat = update % 450;
            if (beat > 300) {
                way.set(beat < 390 ? 10 : 12, 12).addScaled(pose.position, -1);
                pose.position.addScaled(way, Math.min(1, 0.1 / Math.max(way.length(), 0.1)));
                pose.facing.set(pose.position).addScaled(nearest.position(way), -1);
            } else if (update % 10 == 0) {
                nearest.position(pose.facing).addScaled(pose.position, -1);
            }
            player.setPose(pose);
            if (beat <= 300 && player.distanceTo(nearest) < 2) {
                boolean threatened = combat.active(nearest) != null && update % 90 < 60;
                combat.use(player, threatened ? GUARD : RIPOSTE);
            }
        }
    }

    @Test
    void aMinuteShowsEveryPartOfTheLoop() {
        Arena arena = new Arena(1, 5);
        Combat combat = arena.combat;
        List<String> hits = arena.hits;
        combat.listen(hit -> hits.add(hit.ability() + " " + (hit.isBlocked() ? "blocked" : hit.reaction())));
        Set<String> seen = new HashSet<>();
        combat.listen(new CombatListener() {
            @Override
            public void hit(Hit hit) {}

            @Override
            public void effectApplied(AiActor fighter, Effect effect, AiActor source) {
                seen.add(fighter + " " + effect);
            }
        });
        AiWorld world = arena.test.world();
        world.trace(record -> seen.add(record.describe()));
        for (int update = 0; update < 1800; update++) {
            arena.test.step();
            assertThat(world.actors().stream()
                            .filter(actor -> actor != arena.player
                                    && combat.active(actor) != null
                                    && combat.active(actor) != SHOOT))
                    .hasSizeLessThanOrEqualTo(2)
                    .allMatch(actor -> arena.tokens.isCommitted(actor, MELEE));
        }
        assertThat(String.join(" ", new TreeSet<>(hits)))
                .contains(
                        "blocked",
                        "FLINCH",
                        "STAGGER",
                        "KNOCKDOWN",
                        "DEATH",
                        "slash",
                        "backstab",
                        "shove",
                        "shoot",
                        "riposte");
        assertThat(seen)
                .contains(
                        "player burning",
                        "player spiked",
                        "entered brute/staggered",
                        "entered brute/down",
                        "entered brute/dead");
    }

    @Test
    void theLoopSurvivesBothSweeps() {
        new Sweep(14, () -> new Arena(1, 2).test.dt(0.1)).restores().interruptions();
    }

    @Test
    void aWarmSkirmishAllocatesNothing() {
        Arena arena = new Arena(2, 5);
        AiActor[] all = arena.test.world().actors().toArray(new AiActor[0]);
        arena.test.beforeEach(update -> {
            for (int i = 0; update % 100 == 0 && i < all.length; i++) {
                Agent<?> agent = all[i].agent();
                if (arena.combat.isDead(all[i]) && agent != null) {
                    agent.interrupt("it was revived");
                }
                arena.combat.revive(all[i]);
            }
        });
        int[] hits = {0};
        arena.test.step(6000);
        arena.combat.listen(hit -> hits[0]++);
        assertThat(Allocation.bytes(() -> arena.test.step(1500))).isZero();
        assertThat(hits[0]).isGreaterThan(20);
    }
}
