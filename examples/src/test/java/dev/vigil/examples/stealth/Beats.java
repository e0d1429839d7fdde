package dev.vigil.examples.stealth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Vec;
import java.util.List;

/** Checks each beat of the story against the facts of a take. */
final class Beats {
    static final String GUARD_STATES = "post|suspicious|search|return|chase|attack|wait";
    private static final String LEAD = "guard 1";

    private final Take take;

    private Beats(Take take) {
        this.take = take;
    }

    static void check(Take take) {
        Beats beats = new Beats(take);
        beats.sneakingIsNotHeardAndRunningIs();
        beats.aStoneDrawsTheGuardWhoThenGoesBack();
        beats.aGlimpseOnlyMakesItSuspicious();
        beats.lingeringIsDetectedAndBringsTheFaction();
        beats.comingCloseIsDetectedAtOnce();
        beats.grassFoolsTheGuardButNotTheDog();
        beats.theCivilianWandersAndFlees();
        beats.blowsComeOnlyFromNearby();
        beats.theGuardsWaitBelowTheLadder();
    }

    private void sneakingIsNotHeardAndRunningIs() {
        Take.Moment run = take.next(LEAD, "heard running", 0);
        assertThat(take.all(LEAD, "missed sneaking")).anyMatch(step -> step.distance() < run.distance() / 2);
        assertThat(take.all("guard .", "heard sneaking")).isEmpty();
        assertThat(take.next(LEAD, "search", run.time()).time()).isEqualTo(run.time());
    }

    private void aStoneDrawsTheGuardWhoThenGoesBack() {
        Take.Moment start = take.next(LEAD, "post", 0);
        double heard = take.next(LEAD, "heard stone", 0).time();
        Take.Moment there = take.next(LEAD, "look around", heard);
        Take.Moment back = take.next(LEAD, "post", heard);
        assertThat(take.between(LEAD, GUARD_STATES, 0, back.time()))
                .containsExactly("post", "search", "return", "post");
        assertThat(there.at().distanceTo(start.at())).isCloseTo(Math.sqrt(8), within(0.01));
        assertThat(there.distance()).as("it goes to the stone, not the thrower").isGreaterThan(4);
        assertThat(take.next(LEAD, "return", heard).time() - there.time()).isCloseTo(3, within(take.dt + 1e-9));
        assertThat(back.at().distanceTo(start.at())).isLessThan(1e-6);
        assertThat(back.facing().distanceTo(start.facing())).isLessThan(1e-6);
    }

    private void aGlimpseOnlyMakesItSuspicious() {
        Take.Moment glimpse = take.next(LEAD, "sight suspected", 0);
        double cleared = take.next(LEAD, "sight cleared", 0).time();
        assertThat(glimpse.distance()).isGreaterThan(5);
        assertThat(take.between(LEAD, GUARD_STATES + "|sight gained", glimpse.time(), cleared))
                .containsExactly("suspicious", "return");
        assertThat(take.awareness[(int) glimpse.time() + 1]).isBetween(0.4, 0.6);
    }

    private void lingeringIsDetectedAndBringsTheFaction() {
        Take.Moment seen = take.next(LEAD, "sight gained", 0);
        double suspected = take.all(LEAD, "sight suspected").get(1).time();
        assertThat(seen.distance()).isGreaterThan(5);
        assertThat(seen.time() - suspected).isCloseTo(2, within(take.dt + 1e-9));
        assertThat(take.next(LEAD, "chase", 0).time()).isEqualTo(seen.time());

        Take.Moment told = take.next("guard 2", "team gained", 0);
        assertThat(told.time() - seen.time()).isCloseTo(0.5, within(1e-9));
        assertThat(take.between("guard 2", GUARD_STATES + "|sight .*|heard .*", 0, told.time()))
                .containsExactly("post", "chase");
        assertThat(take.next("guard 2", "wait", 0).distance()).isLessThan(told.distance() - 2);
    }

    private void comingCloseIsDetectedAtOnce() {
        double calm = take.next(
                        LEAD, "post", take.next(LEAD, "sight expired", 0).time())
                .time();
        Take.Moment first = take.next(LEAD, "sight .*", calm);
        assertThat(first.what()).isEqualTo("sight gained");
        assertThat(first.distance()).isLessThan(3);
        assertThat(first.inGrass()).isFalse();
        assertThat(take.awareness[(int) first.time() - 1]).isZero();
    }

    private void grassFoolsTheGuardButNotTheDog() {
        Take.Moment lost = take.next(LEAD, "sight lost", 0);
        assertThat(lost.inGrass()).isTrue();
        assertThat(lost.distance()).isLessThan(3);
        assertThat(take.next(LEAD, "sight .*", lost.time() + take.dt / 2).what())
                .isEqualTo("sight expired");

        Take.Moment smelled = take.next("dog 1", "smell gained", 0);
        assertThat(smelled.inGrass()).isTrue();
        assertThat(smelled.distance()).isGreaterThan(lost.distance());
        assertThat(take.next("dog 1", "trail", 0).time()).isEqualTo(smelled.time());
        assertThat(take.between("guard .", "team gained", smelled.time(), smelled.time() + 0.3))
                .hasSize(2);
    }

    private void theCivilianWandersAndFlees() {
        Take.Moment start = take.next("civilian 1", "wander", 0);
        Take.Moment flight = take.next("civilian 1", "flee", 0);
        Take.Moment end = take.next("civilian 1", "cower|wander", flight.time());
        assertThat(flight.at().distanceTo(start.at())).isStrictlyBetween(0.0, 2.0);
        assertThat(flight.time())
                .isEqualTo(take.next("civilian 1", "sight gained", 0).time());
        assertThat(end.distance()).isGreaterThan(flight.distance() + 2);
    }

    private void blowsComeOnlyFromNearby() {
        assertThat(take.all(".*", "strike"))
                .isNotEmpty()
                .allMatch(blow -> blow.who().startsWith("guard"))
                .allMatch(blow -> blow.distance() <= GuardAi.ATTACK_DISTANCE && !blow.aloft());
        assertThat(take.game.blows())
                .isGreaterThanOrEqualTo(take.all(".*", "strike").size());
    }

    private void theGuardsWaitBelowTheLadder() {
        assertThat(take.climbs).hasSize(2);
        double up = take.climbs.get(0);
        double down = take.climbs.get(1);
        assertThat(take.between(LEAD, "sight .*", up, down)).as("in plain view").isEmpty();
        for (String guard : List.of(LEAD, "guard 2")) {
            assertThat(take.between(guard, GUARD_STATES, up, down)).containsExactly("wait");
            Take.Moment resumed = take.next(guard, "chase", down);
            assertThat(resumed.time()).isCloseTo(down + take.dt, within(1e-9));

            List<Vec> places = take.waits.get(guard);
            assertThat(places.subList(places.size() - (int) (2 / take.dt), places.size()))
                    .as("stands still for the last 2 s")
                    .allMatch(place -> place.distanceTo(resumed.at()) < 1e-9);
            assertThat(resumed.distance()).isLessThan(2);
        }
    }
}
