package dev.vigil.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Trait;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as other editors and other people write them. */
class VariantsTest {
    private static final String GUARD = Project.guard()
            .replace("  clue:", "  déjà vu:")
            .replace(": clue", ": déjà vu")
            .replace("patrol", "ronde 🛡");
    private static final String BOM = Character.toString(0xFEFF);

    private static String meaning(byte[] bytes) {
        Shelf shelf = new Shelf();
        shelf.files.put(Shelf.MAIN, bytes);
        BehaviorFile<Object> file = shelf.loader.load(Shelf.MAIN);
        return Shelf.outline(file.behavior())
                + Field.hashAfterRun(file.behavior(), file.traits().toArray(new Trait[0]));
    }

    private static String meaning(String text) {
        return meaning(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkGivesTheEncoding(String name) {
        assertThat(meaning((BOM + GUARD.replace("\n", "\r\n")).getBytes(Charset.forName(name))))
                .isEqualTo(meaning(GUARD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
    void anotherEncodingWithoutAMarkIsToldHowToBeSaved(String name) {
        for (String text : List.of(GUARD, "vigil: 1\nrun: {idle: , name: “x”}")) {
            Shelf shelf = new Shelf();
            shelf.files.put(Shelf.MAIN, text.getBytes(Charset.forName(name)));
            assertThat(shelf.problems()).singleElement().asString().endsWith(": save the file as UTF-8");
        }
    }

    @Test
    void otherSpellingsReadAlike() {
        assertThat(Stream.of(
                                GUARD.replace("\n", "\r"),
                                GUARD.replace("\n", "  \n").strip(),
                                GUARD.replace("\n", "\t\n"),
                                "---\n" + GUARD + "...\n",
                                GUARD.replace("0.3", ".3")
                                        .replace("360", "3.6e2")
                                        .replace("15", "+015"),
                                GUARD.replace("2.5", "\"2.5\"").replace("vigil: 1", "vigil: '1'"),
                                GUARD.replace("true", "True"),
                                GUARD.replace("true", "yes"),
                                GUARD.replace("sight: 8, ", "sight:\t8,\t").replace("target: actor", "target:\tactor"),
                                GUARD.replace(
                                        "moveTo: déjà vu",
                                        Normalizer.normalize("moveTo: déjà vu", Normalizer.Form.NFD)))
                        .map(VariantsTest::meaning))
                .containsOnly(meaning(GUARD));
    }

    @Test
    void jsonLoadsWithTabsOrWithNoSpaces() {
        String json =
                "{\n\t\"vigil\":1,\n\t\"run\":[\n\t\t{\"wait\":0.5,\"name\":\"caf\\u00e9\\/\"},\n\t\t\"idle\"\n\t]\n}";
        assertThat(List.of(meaning(json), meaning(json.replaceAll("\\s", ""))))
                .containsOnly(meaning("vigil: 1\nrun: [{wait: .5, name: café/}, idle]"));
    }

    @Test
    void aWordThatYamlOnceTookForABoolStaysAWord() {
        assertThat(new Shelf().load("run: {idle: , name: no}").behavior().name())
                .isEqualTo("no");
    }

    @Test
    void whatCannotBeReadIsRefusedWithTheCause() {
        Shelf shelf = new Shelf();
        assertThat(shelf.problems("keys:\n\ta: bool"))
                .containsExactly("main.yaml:3:1: this line is indented with a tab, which YAML forbids: use spaces");
        assertThat(shelf.problems("run: id\0le"))
                .containsExactly("main.yaml:2:8: the control character U+0000 is not allowed: save the file as UTF-8");
        assertThat(shelf.problems("keys:\n" + Character.toString(0xA0) + " a: bool"))
                .singleElement()
                .asString()
                .startsWith("main.yaml:3:1: ")
                .contains("no-break space");
        shelf.files.put(Shelf.MAIN, "vigil: 1\n# café!".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(shelf.problems()).containsExactly("main.yaml:2:6: this is not UTF-8 text: save the file as UTF-8");
    }
}
