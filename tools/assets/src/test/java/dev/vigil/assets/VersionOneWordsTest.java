package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.TypeSpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The stock vocabulary may grow, but files of version 1 must find every word that they could use. */
class VersionOneWordsTest {
    /** Each line has a kind, a type and its fields, with a star on those that are required. */
    @Test
    void noTypeOrFieldIsGoneAndNoneHasBecomeRequired() {
        Registry<Object> registry = Registry.standard();
        Map<String, TypeSpec<?>> types = new HashMap<>();
        for (KindSpec<?> kind : registry.table.kinds()) {
            registry.table.typesOf(kind).forEach((name, type) -> types.put(kind.name + ": " + name, type));
        }
        List<String> lines = Project.stored("words.txt").lines().toList();
        assertThat(lines).hasSizeGreaterThan(200).allSatisfy(line -> {
            String[] halves = line.split(" =", -1);
            assertThat(types).containsKey(halves[0]);
            TypeSpec<?> type = types.get(halves[0]);
            List<String> fields =
                    Arrays.stream(halves[1].split(" ", -1)).skip(1).toList();
            assertThat(fields).allMatch(field -> type.allParams().containsKey(field.replace("*", "")));
            assertThat(type.requiredFields()).allMatch(field -> fields.contains(field + "*"));
        });
    }
}
