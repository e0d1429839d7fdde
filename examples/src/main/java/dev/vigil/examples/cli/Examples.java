package dev.vigil.examples.cli;

import static java.util.stream.Collectors.joining;

import dev.vigil.examples.arena.ArenaExample;
import dev.vigil.examples.boss.BossExample;
import dev.vigil.examples.crowd.CrowdExample;
import dev.vigil.examples.guard.GuardExample;
import dev.vigil.examples.sentry.SentryExample;
import dev.vigil.examples.shooter.ShooterExample;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stealth.StealthExample;
import java.util.List;

/** The examples that the command line knows. A new one is a package of its own, and a line here. */
final class Examples {
    static final List<Example> ALL = List.of(
            new GuardExample(),
            new SentryExample(),
            new StealthExample(),
            new ShooterExample(),
            new ArenaExample(),
            new BossExample(),
            new CrowdExample());

    private Examples() {}

    static Example named(String name) {
        return ALL.stream()
                .filter(example -> example.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("there is no example " + Refusal.quote(name) + "; choose from: "
                        + ALL.stream().map(Example::name).collect(joining(", "))));
    }
}
