package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Structures;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.TypeSpec;
import dev.vigil.perception.Sense;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Stored files that use every type and field of version 1 still load. */
class VersionOneFilesTest {
    private static final List<String> FILES =
            List.of("behaviors.yaml", "forgetful.yaml", "unforgetting.yaml", "zones.yaml", "unforgetting-zones.yaml");

    private final Registry<Object> registry = Registry.standard();
    private final Set<String> used = new HashSet<>();

    @Test
    void theyLoadAndLeaveOutNoWord() {
        for (KindSpec<?> kind : registry.table.kinds()) {
            List.copyOf(registry.table.typesOf(kind).values()).forEach(this::watch);
        }
        FILES.forEach(loader()::load);

        assertThat(wordsOfVersionOne())
                .hasSizeGreaterThan(600)
                .filteredOn(word -> !used.contains(word))
                .isEmpty();
    }

    /** If a stock node's name or slots changed, a saved agent that runs it would start again from its root. */
    @Test
    void everyStockNodeKeepsTheStructureThatSnapshotsKnowItBy() {
        BehaviorFile<Object> file = loader().load("behaviors.yaml");
        assertThat(Project.stored("structures.txt").lines())
                .hasSizeGreaterThan(8)
                .allSatisfy(line -> {
                    String name = line.substring(0, line.indexOf(':'));
                    assertThat(name + ": " + Structures.fingerprint(file.get(Kinds.BEHAVIOR, name)))
                            .isEqualTo(line);
                });
    }

    private BehaviorLoader<Object> loader() {
        registry.type(Kinds.SENSE, "smell", "The game's own sense.").is(Sense.continuous("smell"));
        return new BehaviorLoader<>(registry, Resolver.classPath(getClass().getClassLoader(), "version1/every-word"));
    }

    private List<String> wordsOfVersionOne() {
        List<String> words = new ArrayList<>();
        for (String line : Project.stored("words.txt").lines().toList()) {
            String[] parts = line.replace("*", "").split(": | = ?", -1);
            KindSpec<?> kind = registry.table.kinds().stream()
                    .filter(each -> each.name.equals(parts[0]))
                    .findFirst()
                    .orElseThrow();
            for (String field : parts[2].split(" ", -1)) {
                words.add(word(kind, parts[1], field));
            }
            words.add(word(kind, parts[1], ""));
        }
        return words;
    }

    /** A field that a whole kind takes counts once for the kind. */
    private static String word(KindSpec<?> kind, String type, String field) {
        boolean common =
                kind.options.stream().anyMatch(option -> option.param().name.equals(field));
        return kind.name + ": " + (common ? "any" : type) + " " + field;
    }

    /** Replaces a type with one that does the same, and notes the fields that it is given. */
    private <T> void watch(TypeSpec<T> type) {
        TypeSpec<T> watched = new TypeSpec<>(type.kind, type.name, type.doc, type.main, type.afterSubject, given -> {
            used.add(word(type.kind, type.name, ""));
            type.allParams().forEach((field, param) -> {
                if (given.has(param)) {
                    used.add(word(type.kind, type.name, field));
                }
            });
            return type.factory.apply(given);
        });
        type.allOptions().stream()
                .filter(option -> !type.kind.options.contains(option))
                .forEach(watched::add);
        watched.params.clear();
        watched.params.putAll(type.params);
        registry.table.add(watched);
    }
}
