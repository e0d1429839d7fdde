package dev.vigil.examples.crowd;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Meter;
import dev.vigil.agent.Profiler;
import dev.vigil.agent.Vec;
import dev.vigil.examples.Command;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.TestWorld;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    private static AiWorld war(int troopers) {
        CrowdExample example = new CrowdExample();
        return example.stage(example.map(troopers), troopers, 1).world();
    }

    @Test
    void theHashIsTheGoldenOneAndTheReportTellsWhereTheTimeWent() {
        Command run = vigil("run crowd --seconds 20");
        assertThat(run.out())
                .containsPattern("Blows landed: [1-9]\\d+\\. Deaths: [1-9]")
                .containsPattern("patrol [1-9]\\d*, investigate \\d+, chase [1-9]\\d*, fight [1-9]")
                .containsPattern("900 updates: median [\\d.]+ ms, 99th percentile [\\d.]+ ms")
                .contains("perception", "tokens", "combat circle", "movement", "behaviors", "rays", "search work");
        assertThat(run.hash()).isEqualTo("3b7946ab572526f4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--agents 1 --seconds 5", "--agents 2 --seconds 0", "--agents 3 --seconds 1"})
    void theSmallestWarsRun(String options) {
        assertThat(vigil("run crowd " + options).succeeds().out()).contains("While still warming up");
    }

    @Test
    void aGameReadsTheSameCounters() {
        AiWorld world = war(100);
        Profiler profiler = Profiler.start(world, System::nanoTime);
        new TestWorld(world).run(5);

        double slowFrame = profiler.percentile(99);
        List<Meter> seconds = profiler.times();
        List<Meter> work = profiler.counts();

        assertThat(slowFrame).isPositive();
        assertThat(seconds).hasSize(7).allMatch(part -> part.mean() > 0);
        assertThat(work).extracting(Meter::name).containsExactly("thinks", "rays", "search work", "paths waiting");
        assertThat(work.get(0).mean()).as("thinks among 100 troopers").isBetween(1.0, 25.0);
        assertThat(work.get(1).max()).as("rays under the cap").isBetween(1.0, 220.0);
    }

    @Test
    void aWarTooLargeForTheCacheGoesOnTheSameAfterARestore() {
        AiWorld world = war(600);
        TestWorld test = new TestWorld(world).dt(0.1);
        test.run(1);
        byte[] snapshot = world.save();
        test.step(10);
        long hash = world.hash();
        world.restore(snapshot);
        test.step(10);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aWarmWarAllocatesNothing() {
        TestWorld test = new TestWorld(war(20)).dt(0.05);
        test.run(600);
        assertThat(Allocation.bytes(() -> test.run(10))).isZero();
    }

    @Test
    void companiesAreOfEvenSizeAndHoldEveryPlaceOnce() {
        Random random = new Random(1);
        List<Vec> places = Stream.generate(() -> new Vec(random.nextInt(300), random.nextInt(20)))
                .limit(1030)
                .toList();
        List<List<Vec>> companies = Companies.of(places, 50);
        assertThat(companies).hasSize(21).allMatch(company -> company.size() == 49 || company.size() == 50);
        assertThat(companies.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(places);
    }
}
