package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.TypeSpec;
import dev.vigil.assets.internal.type.TypedKey;
import dev.vigil.assets.internal.vocabulary.StockKinds;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** No input gives anything but a result or errors that point into the file. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("vigil.fuzz", 2_000);
    private static final Pattern WORD = Pattern.compile("[\\w.]+");
    private static final List<String> ODD = List.of(
            "",
            "[]",
            "{}",
            "~",
            "0",
            "-1",
            "1e308",
            "1e-320",
            "2147483647",
            "''",
            "' '",
            "&a x",
            "*a",
            "!t x",
            "? ",
            "- ",
            ": ",
            "|",
            ">",
            "\t",
            "\n",
            "\"\\U0011FFFF\"",
            "\"\\ud800\"",
            "%YAML 9.9",
            "---",
            "(",
            ")",
            "not",
            "is",
            "is not",
            "<",
            "a.",
            "..",
            "[[1, 2]]",
            "<<",
            "“",
            "”",
            "‘a’",
            "« »",
            "`",
            "– ",
            "\u200B",
            "\u3000",
            "1,5",
            "$tags");

    @Test
    void damagedFilesLoadOrAreRefusedAtAPlace() {
        String common = Project.stored("shared/common.yaml");
        Shelf shelf = new Shelf().put("shared/common.yaml", common).put("rules.yaml", Project.stored("rules.yaml"));
        List<String> samples = List.of(
                Project.guard(),
                common,
                Project.stored("main.yaml"),
                Project.stored("survivor.yaml"),
                Project.stored("rules.yaml"),
                Project.stored("brute.yaml"));
        List<String> words = new ArrayList<>(ODD);
        shelf.registry
                .table
                .kinds()
                .forEach(kind -> shelf.registry
                        .table
                        .typesOf(kind)
                        .values()
                        .forEach(type -> words.addAll(type.params.keySet())));
        Random random = new Random(8);
        int loaded = 0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] bytes = damage(samples.get(round % samples.size()), words, random);
            shelf.files.put(Shelf.MAIN, bytes);
            loaded += loads(shelf, new String(bytes, StandardCharsets.UTF_8)) ? 1 : 0;
        }
        assertThat(loaded).isBetween(ROUNDS / 100, ROUNDS / 2);
    }

    /** Tries each type with odd values in every field, which damage to the samples would seldom reach. */
    @Test
    void everyTypeTakesOddValues() {
        Shelf shelf = new Shelf();
        List<String> values = List.of(
                "0",
                "1",
                "1e308",
                "2147483647",
                "[]",
                "[1, 2]",
                "[[0, 0]]",
                "a",
                "p",
                "n",
                "t",
                "idle",
                "a.b",
                "true",
                "a is set");
        Random random = new Random(8);
        int loaded = 0;
        for (KindSpec<?> kind : shelf.registry.table.kinds()) {
            String place = kind.equals(StockKinds.TRAIT)
                    ? "traits"
                    : kind.section == null || kind.equals(TypedKey.KIND) ? "" : kind.section + ":\n it";
            for (TypeSpec<?> type : place.isEmpty()
                    ? List.<TypeSpec<?>>of()
                    : shelf.registry.table.typesOf(kind).values()) {
                for (int round = 0; round < ROUNDS / 100 * type.requiredFields().size(); round++) {
                    StringJoiner text = new StringJoiner(
                            ", ", "vigil: 1\nkeys: {a: actor, p: point, n: number, t: text}\n" + place + ": {", "}");
                    type.params.forEach((field, param) -> {
                        if (param.required || random.nextInt(type.params.size()) == 0) {
                            text.add(field + ": " + pick(values, random));
                        }
                    });
                    loaded += loads(shelf.put(Shelf.MAIN, text.toString()), text.toString()) ? 1 : 0;
                }
            }
        }
        assertThat(loaded).isPositive();
    }

    private static boolean loads(Shelf shelf, String text) {
        List<Problem> problems;
        try {
            problems = shelf.loader.check(Shelf.MAIN);
        } catch (RuntimeException escaped) {
            throw new AssertionError(text, escaped);
        }
        long lines = text.lines().count();
        for (Problem problem : problems) {
            assertThat(problem.line() >= 1
                            && problem.column() >= 1
                            && (!problem.file().equals(Shelf.MAIN) || problem.line() <= lines + 1))
                    .as("%s in %s", problem, text)
                    .isTrue();
            assertThat(problem.message())
                    .as(text)
                    .isNotBlank()
                    .hasLineCount(1)
                    .isNotEqualTo("null")
                    .doesNotContain(" threw ");
        }
        if (problems.stream().anyMatch(Problem::isError)) {
            return false;
        }
        assertThat(shelf.loader.load(Shelf.MAIN)).isNotNull();
        return true;
    }

    private static byte[] damage(String sample, List<String> words, Random random) {
        String text = sample;
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            var found = WORD.matcher(text).results().toList();
            var word = pick(found, random);
            int at = random.nextInt(text.length());
            text = switch (random.nextInt(6)) {
                case 0 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + random.nextInt(40)));
                case 1 -> text.substring(0, at) + pick(ODD, random) + text.substring(at);
                case 2 -> text.substring(0, word.start()) + pick(found, random).group() + text.substring(word.end());
                case 3 -> text.substring(0, word.start()) + pick(words, random) + text.substring(word.end());
                default -> text.substring(0, word.start()) + pick(ODD, random) + text.substring(word.end());
            };
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (random.nextInt(10) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }

    private static <T> T pick(List<T> list, Random random) {
        return list.get(random.nextInt(list.size()));
    }
}
