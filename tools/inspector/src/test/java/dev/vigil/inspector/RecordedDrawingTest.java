package dev.vigil.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordedDrawingTest extends RecorderFixture {
    private static void assertNear(List<Double> points, Vec... expected) {
        assertThat(points).hasSize(2 * expected.length);
        for (int i = 0; i < expected.length; i++) {
            assertThat(new Vec(points.get(2 * i), points.get(2 * i + 1)).distanceTo(expected[i]))
                    .isCloseTo(0, within(0.06));
        }
    }

    private static Vec at(AiActor actor) {
        return actor.position(new Vec());
    }

    private static Vec ahead(AiActor actor) {
        return at(actor).addScaled(actor.facing(new Vec()), 5);
    }

    @Test
    void whatKeepsStillInItsOwnersFrameOrFollowsActorsIsStoredOnce() throws IOException {
        AiActor bob = actor("bob");
        AiActor ann = actor("ann");
        drawing = draw -> {
            draw.layer("cone", bob);
            draw.polygon(List.of(at(bob), ahead(bob)), 1);
            draw.layer("ring", bob);
            draw.circle(at(bob).addScaled(new Vec(1, 0), 2), 1, 1);
            draw.layer("gaze", bob);
            draw.line(at(bob), at(ann), 1);
            draw.line(at(ann), new Vec(9, 9), 1);
        };
        ann.setPose(new Pose().at(-1, 3));
        Recorder recorder = record();
        for (int i = 1; i <= 140; i++) {
            double t = i * DT;
            bob.setPose(new Pose().at(t, t * t).facing(Math.cos(3 * t), Math.sin(3 * t)));
            ann.setPose(new Pose().at(-1 - t, 3));
            world.update(DT);
        }
        Playback playback = play(recorder);
        assertThat(List.of(playback.stores("cone"), playback.stores("ring"), playback.stores("gaze")))
                .containsExactly(2L, 2L, 1L);
        assertNear(playback.points("cone", 2.8), at(bob), ahead(bob));
        assertNear(playback.points("ring", 2.8), at(bob).addScaled(new Vec(1, 0), 2));
        assertNear(playback.points("gaze", 2.8), at(bob), at(ann), new Vec(9, 9));
    }

    @Test
    void whatLastsOneUpdateIsNotMissed() throws IOException {
        Agent<AiActor> bob = spawn("bob");
        drawing = draw -> {
            if (Math.abs(world.time() - 0.26) < 1e-6 && draw.briefLayer("noises", null)) {
                draw.circle(new Vec(2, 3), 4, 1);
            }
            if (Math.abs(world.time() - 0.42) < 1e-6 && draw.layer("query points", bob.actor())) {
                draw.text(new Vec(5, 6), "best", 1);
            }
        };
        Recorder recorder = record();
        run(1);
        Playback playback = play(recorder);
        assertThat(playback.points("noises", 0.24)).isEmpty();
        assertThat(playback.points("noises", 0.26)).containsExactly(2.0, 3.0);
        assertThat(playback.points("noises", 0.28)).isEmpty();
        assertThat(playback.points("query points", 0.42)).containsExactly(5.0, 6.0);
        assertThat(playback.points("query points", 0.5)).isEmpty();
    }

    @Test
    void sceneryIsDrawnAndStoredOnlyWhenItChanges() throws IOException {
        List<Double> drawnAt = new ArrayList<>();
        drawing = draw -> {
            int door = world.time() < 7 ? 1 : 2;
            if (draw.scenery("walls", door)) {
                drawnAt.add(world.time());
                draw.line(new Vec(), new Vec(door, 0), 1);
            }
        };
        Recorder recorder = record();
        run(12);
        Playback playback = play(recorder);
        assertThat(drawnAt).containsExactly(0.0, 7.02);
        assertThat(read(file.toByteArray()).chunks.stream().map(Chunk::scenery).distinct())
                .hasSize(2);
        assertThat(playback.at(6.9).scenery().at("/layers/0/shapes/0")).hasToString("[\"l\",1,0,0,100,0]");
        assertThat(playback.at(11).scenery().at("/layers/0/shapes/0")).hasToString("[\"l\",1,0,0,200,0]");
    }

    @Test
    void aSystemThatThrowsOrDrawsNonsenseDoesNotStopTheRecording() throws IOException {
        drawing = draw -> {
            draw.circle(new Vec(1, 1), 1, 1);
            draw.circle(new Vec(Double.NaN, 1), 1, 1);
            draw.circle(new Vec(1, 1), Double.POSITIVE_INFINITY, 1);
            throw new IllegalStateException("no ink");
        };
        Recorder recorder = record();
        run(4);
        Playback playback = play(recorder);
        assertThat(playback.points("other", 4)).containsExactly(1.0, 1.0);
        assertThat(playback.events()).singleElement().asString().contains("drawing threw", "no ink");
    }
}
