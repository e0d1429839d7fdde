package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Codec;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedAreasTest {
    private static final Area FIRE = Area.circle(10, 5, 2);
    private static final Area BOG = Area.box(2, 8, 3, 3);

    /** The game's own, with a codec but no {@code equals}. */
    private static final class Flood implements Area {
        static final Codec<Flood> CODEC = new Codec<>() {
            @Override
            public void write(Flood flood, SnapshotWriter out) {
                out.writeDouble(flood.shore);
            }

            @Override
            public Flood read(SnapshotReader in) {
                return new Flood(in.readDouble());
            }
        };

        final double shore;

        Flood(double shore) {
            this.shore = shore;
        }

        @Override
        public double distanceTo(double u, double v) {
            return v - shore;
        }
    }

    private final Movement before = Movement.on(Navigator.open(Space.XY));
    private final Movement after = Movement.on(Navigator.open(Space.XY));
    private final AiWorld original = worldOf(before);
    private final AiWorld loaded = worldOf(after);

    private static AiWorld worldOf(Movement movement) {
        return AiWorld.builder(Space.XY)
                .with(movement)
                .codec("flood", Flood.class, Flood.CODEC)
                .build();
    }

    @Test
    void aLoadedWorldGoesRoundTheFireAsTheOriginalDoes() {
        Behavior<Object> cross = Move.to(new Vec(19, 5));
        Scene first = Scene.room(20, 12);
        Scene second = Scene.room(20, 12);
        first.movement.avoid(FIRE);
        first.actor(1, 5).possess(cross, Scene.WALK);
        assertThat(second.world
                        .restore(first.world.save(), new RestoreOptions().behaviors(cross))
                        .notes())
                .isEmpty();
        for (int update = 0; update < 100; update++) {
            first.world.update(0.1);
            second.world.update(0.1);
            assertThat(second.world.hash()).isEqualTo(first.world.hash());
            assertThat(second.distance(second.world.agents().get(0), 10, 5)).isGreaterThan(2.29);
        }
    }

    @Test
    void theGamesHandlesStillLiftThemAfterALoad() {
        Flood flood = new Flood(1);
        before.avoid(FIRE).avoid(BOG).avoid(flood);
        assertThat(loaded.restore(original.save()).notes()).isEmpty();
        assertThat(after.avoidedAreas())
                .extracting(area -> area.distanceTo(2, 5))
                .containsExactly(6.0, 3.0, 4.0);
        List.of(FIRE, BOG, flood).forEach(after::stopAvoiding);
        assertThat(after.avoidedAreas()).isEmpty();
    }

    @Test
    void aRollbackBringsBackOneThatWasLiftedAndLiftsALaterOne() {
        before.avoid(FIRE);
        byte[] saved = original.save();
        before.stopAvoiding(FIRE);
        before.avoid(BOG);
        assertThat(original.restore(saved).notes()).isEmpty();
        assertThat(original.save()).isEqualTo(saved);
        before.stopAvoiding(FIRE);
        assertThat(before.avoidedAreas()).isEmpty();
    }

    @Test
    void thoseThatTheGamePutsBackItselfAreNotDoubled() {
        before.avoid(FIRE).avoid(new Flood(1)).avoid(BOG);
        Area fire = Area.circle(10, 5, 2);
        Area flood = new Flood(1);
        after.avoid(flood).avoid(fire);
        loaded.restore(original.save());
        after.avoid(BOG);
        assertThat(after.avoidedAreas()).containsExactly(fire, flood, BOG);
        assertThat(loaded.hash()).isEqualTo(original.hash());
    }

    @Test
    void twoOfOneShapeStayTwo() {
        Area second = Area.circle(10, 5, 2);
        before.avoid(FIRE).avoid(second);
        loaded.restore(original.save());
        after.stopAvoiding(FIRE);
        assertThat(after.avoidedAreas()).hasSize(1);
        after.stopAvoiding(second);
        assertThat(after.avoidedAreas()).isEmpty();
    }

    @Test
    void oneWithNoCodecIsNotedUnlessTheGameHasPutItBack() {
        Area west = (u, v) -> u;
        before.avoid(west);
        byte[] saved = original.save();
        assertThat(loaded.restore(saved).notes())
                .containsExactly("movement: its list of avoided areas with no codec has changed since the save");
        after.avoid(west);
        assertThat(loaded.restore(saved).notes()).isEmpty();
        assertThat(after.avoidedAreas()).containsExactly(west);

        before.stopAvoiding(west);
        before.avoid((u, v) -> v);
        assertThat(original.restore(saved).notes()).hasSize(1);
    }
}
