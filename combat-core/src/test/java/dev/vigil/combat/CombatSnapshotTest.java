package dev.vigil.combat;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.combat.Abilities.option;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Checksum;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CombatSnapshotTest {
    private static final GameTag MELEE = GameTag.of("melee");
    private static final GameTag BUSY = GameTag.of("busy");
    private static final Effect BURN =
            Effect.named("burn").adding(GameAttribute.HEALTH, -1).every(0.1).lasting(0.3);
    private static final Effect DAZE =
            Effect.named("daze").adding(GameAttribute.POISE, -5).lasting(0.3).granting(GameTag.of("dazed"));
    private static final Hazard TRAP =
            Hazard.circle("trap", 1, DAZE).triggered(0.1, 0.4, 0.2).every(0.2);
    private static final Strike SWING = Strike.swing(2, 120).damage(5, 25).applying(BURN);
    private static final Ability COMBO = Ability.named("combo")
            .range(0, 1.8)
            .granting(BUSY)
            .windUp(0.1)
            .strike(0.15, SWING)
            .strike(0.15, SWING)
            .recovery(0.1);
    private static final Ability SHOOT = Ability.named("shoot")
            .range(3, 9)
            .cooldown(0.6)
            .granting(BUSY)
            .windUp(0.1)
            .strike(0, Strike.projectile(15, 20).damage(3, 0));
    private static final Ability CHOP = Ability.named("chop")
            .strike(
                    0.1,
                    Strike.colliders(Collider.capsule("hand", 0.3, 1).offset(1, 0, 0))
                            .damage(60, 40))
            .animated(1);

    private static Yard fight() {
        Combat combat = Combat.in(Occlusion.NONE).abilities(COMBO, SHOOT, CHOP).hazards(TRAP);
        combat.socket(
                "hand",
                AiActor.class,
                (pawn, out) -> pawn.position(out.angleRadians(5 * pawn.world().time()).position));
        Yard yard = new Yard(
                Space.XY, combat, Movement.on(Navigator.open(Space.XY)), Tokens.of(TokenPool.perTarget(MELEE, 2)));
        Behavior<Object> attack = AttackToken.of(MELEE, Yard.TARGET)
                .run(sequence(Abilities.approach(Yard.TARGET), Abilities.use(Yard.TARGET)));
        for (Ability ability : List.of(COMBO, SHOOT)) {
            Behavior<Object> loop = sequence(
                    Abilities.recover(),
                    Abilities.choose(Yard.TARGET, option(ability, 1, Heuristic.random(1, 2))),
                    attack);
            yard.enemy(
                    ability == COMBO ? 1.5 : -3,
                    1.2,
                    named(ability.name(), loop),
                    Walk.speed(4),
                    Yard.PLAIN.afterDeath(AfterDeath.KEEP_AGENT));
        }
        HazardZone trap = combat.place(TRAP, new Vec());
        yard.test
                .dt(0.05)
                .before(2, () -> combat.use(yard.hero, CHOP))
                .before(3, () -> trap.trigger(yard.hero))
                .before(2, () -> combat.openWindow(yard.hero, 0, 0.02))
                .before(5, () -> combat.closeWindow(yard.hero, 0))
                .before(7, () -> combat.finish(yard.hero))
                .before(9, () -> combat.place(TRAP, new Vec(-2, 0)).trigger(null))
                .before(29, () -> combat.kill(yard.world.actors().get(1), yard.hero));
        return yard;
    }

    @Test
    void bothSweepsPassInMidSwing() {
        Yard plain = fight();
        plain.test.step(32);
        assertThat(plain.log)
                .contains(
                        "hit hero",
                        "hit orc1",
                        "cut combo",
                        "open 1",
                        "end shoot",
                        "recovered orc1",
                        "died orc1 by hero");

        new Sweep(32, () -> {
                    Yard yard = fight();
                    return yard.test.whenStopped(
                            () -> assertThat(yard.world.actors()).noneMatch(actor -> actor.hasTag(BUSY)));
                })
                .restores()
                .interruptions();
    }

    @Test
    void anAbilityEndsWithATaskThatAPatchTookAwayButNotIfTheGameStartedIt() {
        Yard yard = new Yard(COMBO);
        AiActor byTask = yard.enemy(1, 0, named("brain", Abilities.use(COMBO))).actor();
        AiActor byGame = yard.enemy(0, 9, named("bystander", idle())).actor();
        yard.combat.use(byGame, COMBO);
        yard.test.dt(0.05).step();
        assertThat(yard.combat.active(byTask)).isSameAs(COMBO);

        RestoreOptions patch =
                new RestoreOptions().behaviors(named("brain", idle()), named("bystander", sequence(idle())));
        assertThat(yard.world.restore(yard.world.save(), patch).restarted()).hasSize(2);

        assertThat(yard.combat.active(byGame)).isSameAs(COMBO);
        assertThat(yard.combat.active(byTask)).isNull();
        assertThat(byTask.hasTag(BUSY)).isFalse();
        assertThat(yard.log).containsOnlyOnce("cut combo");
        yard.test.run(1);
        assertThat(yard.blows).isEmpty();
    }

    @Test
    void aSnapshotThatNeedsAnUnknownAbilityIsRefusedByName() {
        Yard yard = new Yard(COMBO);
        yard.combat.use(yard.hero, COMBO);
        byte[] saved = yard.world.save();
        assertThatThrownBy(() -> new Yard(SHOOT).world.restore(saved))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("unknown ability 'combo'");
        assertThatThrownBy(() -> new Yard(COMBO.strike(1, SWING)).world.restore(saved))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("'combo' was in use");
    }

    @Test
    void aSnapshotWhoseCounterOfAttacksIsAboutToOverflowIsRefused() {
        Yard yard = new Yard();
        long hash = yard.world.hash();
        assertThatThrownBy(() -> yard.world.restore(emptyFightAfter(Long.MAX_VALUE - 1)))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("bad number of attacks");
        assertThat(yard.world.hash()).isEqualTo(hash);

        yard.world.restore(emptyFightAfter(41));
        AiActor orc = yard.world.add(Yard.ORCS);
        yard.combat.enlist(orc, Yard.PLAIN);
        yard.combat.hit(orc, orc, Strike.byGame(), new Vec(), new Vec(1, 0));
        assertThat(yard.blows.get(0).attack()).isEqualTo(42);
    }

    /** What combat saves after so many attacks, with no fighters, projectiles, trails or zones left. */
    private static byte[] emptyFightAfter(long attacks) {
        AiSystem standIn = new AiSystem("combat") {
            @Override
            protected void save(SnapshotWriter out) {
                out.writeLong(attacks);
                out.writeInt(0);
                out.writeInt(0);
                out.writeBoolean(false);
                out.writeLong(0);
                out.writeInt(0);
            }
        };
        return AiWorld.builder(Space.XY).with(standIn).build().save();
    }

    @Test
    void equalSettingsAreSavedOnceWhetherOrNotTheyAreOneObject() {
        Supplier<Fighter> brute = () -> Fighter.health(123.4).body(0.7, 2.1);
        Fighter shared = brute.get();
        Yard one = new Yard();
        Yard many = new Yard();
        Yard different = new Yard();
        for (int i = 0; i < 100; i++) {
            one.orc(i, 0, shared);
            many.orc(i, 0, brute.get());
            different.orc(i, 0, shared.body(0.7, 3 + i));
        }
        assertThat(many.world.hash()).isEqualTo(one.world.hash());
        assertThat(one.world.save().length).isLessThan(different.world.save().length - 100 * 50);
    }

    @Test
    void damageThatPassesTheChecksumIsRefusedOrHarmless() {

        Yard yard = new Yard(
                Space.XY, Combat.in(Occlusion.NONE).abilities(COMBO, SHOOT).hazards(TRAP));
        yard.combat.use(yard.orc(1, 0), COMBO, yard.hero);
        yard.combat.use(yard.orc(8, 0), SHOOT, yard.hero);
        yard.combat.place(TRAP, new Vec()).trigger(null);
        yard.test.dt(0.05).step(4);
        byte[] saved = yard.world.save();
        int refused = 0;
        for (int at = 12; at < saved.length - 8; at++) {
            byte[] damaged = saved.clone();
            damaged[at] ^= (byte) (1 << (at % 7));
            ByteBuffer.wrap(damaged).putLong(saved.length - 8, Checksum.of(damaged, saved.length - 8));
            try {
                yard.world.restore(damaged);
            } catch (SnapshotException refusal) {
                refused++;
                continue;
            }
            yard.test.step(12);
            yard.world.restore(saved);
        }
        assertThat(refused).isBetween(100, saved.length - 100);
    }

    @Test
    void aWarmFightAllocatesNothing() {
        Yard yard = fight();
        Combat combat = yard.combat;
        combat.unlisten(yard);
        int[] hits = {0};
        combat.listen(hit -> hits[0]++);
        HazardZone trap = combat.zones().get(0);
        AiActor[] all = yard.world.actors().toArray(new AiActor[0]);
        yard.test.beforeEach(update -> {
            for (AiActor actor : all) {
                combat.revive(actor);
            }
            trap.trigger(yard.hero);
            combat.use(yard.hero, COMBO);
        });
        yard.test.step(6000);
        hits[0] = 0;
        assertThat(Allocation.bytes(() -> yard.test.step(2000))).isZero();
        assertThat(hits[0]).isGreaterThan(100);
    }
}
