package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text from a word processor, a chat or a web page. In the tables, ¶ is a line break. */
class PastedTextTest {
    private static final String KEYS = "keys: {mood: text, hp: number, last seen: point}\n";

    private final Shelf shelf = new Shelf();

    /** Whether an agent that sets its mood like this gets past the condition. */
    private boolean passes(String value, String condition) {
        BehaviorFile<Object> file = shelf.load(KEYS + """
                run:
                  - set: mood
                    to: %s
                  - waitUntil: %s
                  - {name: past, wait: 100}
                """.formatted(value, condition));
        Field field = new Field();
        Agent<AiActor> agent = file.possess(field.recruit());
        field.run(1);
        return agent.isRunning("past");
    }

    private String nameFrom(String written) {
        return shelf.load("run:\n  wait: 1\n  name: " + written).behavior().name();
    }

    @ParameterizedTest
    @ValueSource(strings = {"“”", "‘’", "„“", "„”", "‚‘", "””", "«»", "»«", "‹›", "「」", "＂＂", "“\""})
    void anyPairOfQuotesIsReadAsQuotes(String pair) {
        String open = pair.substring(0, 1);
        String close = pair.substring(1);
        assertThat(passes("hit and run", "mood is " + open + "hit and run" + close))
                .isTrue();
        assertThat(passes(open + "grim" + close, "mood is grim")).isTrue();
        assertThat(passes("grim", "mood is not " + open + "grim" + close)).isFalse();
        assertThat(shelf.problems()).isEmpty();

        String file = """
                keys: {<last seen>: point}
                run:
                  <stateTree>: <watch>
                  states:
                    - {state: <doze>, run: <idle>, transitions: {on: <door.opened>, goTo: look}}
                    - {state: look, run: {wait: <2>}, transitions: {when: <last seen> is set, goTo: <doze>}}
                """;
        assertThat(Shelf.outline(
                        shelf.load(file.replace("<", open).replace(">", close)).behavior()))
                .isEqualTo(Shelf.outline(shelf.load(file.replaceAll("[<>]", "")).behavior()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '¦', textBlock = """
            king’s man | mood is ‘king’s man’ and not hp > 1
            king’s man | mood is king’s man
            grim | mood is "grim” or mood is "sad”
            grim | mood is `grim`
            grim | mood is « grim »
            grim | "mood is “grim”"
            grim | “mood is ‘grim’”
            say “halt” | mood is say “halt”
            '“grim”' | mood is '“grim”'
            '“grim”' | mood is “grim”
            grim | mood is gr\u00ADim\u200B
            \u200Eзлой\uFEFF | mood is злой
            very grim | mood is very\u2009grim
            """)
    void aConditionHoldsForTheTextThatItLooksLike(String value, String condition) {
        assertThat(passes(value, condition)).isTrue();
        assertThat(passes("other", condition)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "the king’s men",
                "the kings’ men",
                "’tis",
                "12” gun",
                "“Halt,” he said",
                "north – south…",
                "— Halt!",
                "» next",
                "2 × 3 ≥ 5°",
                "1,5",
                "見張り\u3000交代：一，二",
                "prêt\u202F?",
                "می\u200Cروم",
                "עצור!\u200F",
                "ยาม\u200Bเฝ้า",
                "👩\u200D🚒 ❤\uFE0F\u200D🔥"
            })
    void whatBelongsToATextStaysInIt(String name) {
        assertThat(nameFrom(name + " # a “comment”, don’t\u200B – ```")).isEqualTo(name);
        assertThat(shelf.problems()).isEmpty();
    }

    @Test
    void straightQuotesKeepWhatIsBetweenThem() {
        assertThat(nameFrom("'“halt”'")).isEqualTo("“halt”");
        assertThat(nameFrom("|-\n    ```\n    • “halt")).isEqualTo("```\n• “halt");
        assertThat(nameFrom("\"ha\\u00ADlt\"")).isEqualTo("ha\u00ADlt");
        assertThat(shelf.problems()).isEmpty();
        assertThat(nameFrom("'ha\u00ADlt'")).isEqualTo("ha\u00ADlt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '¦', textBlock = """
            run: {waitUntil: mood is “grim} | 3:26 | the quote “ has no partner
            run: {waitUntil: "mood is grim”"} | 3:18 | the quote ” has no partner
            run: {set: mood, to: ‘halt, thief’} | 3:22 | YAML ends this text at the ','
            run:¶  set: mood¶  to: “cell #3” | 5:7 | YAML ends this text at the '#'
            run:¶  set: mood¶  to: « cell #3 » | 5:7 | YAML ends this text at the '#'
            run:¶  set: mood¶  to: “note: run” | 5:7 | YAML ends this text at the ':'
            run: {set: mood, to: "grim”} | 3:29 | in place of the curly quote ”
            run: {set: mood, to: `grim`} | 3:22 | in place of the backtick
            run: {waitUntil: hp ≤ 3} | 3:21 | write '<=' in place of '≤'
            run: {waitUntil: hp≥3} | 3:18 | write '>=' in place of '≥'
            run: {waitUntil: mood is ≠ grim} | 3:26 | write '!=' in place of '≠'
            run: {waitUntil: hp ＜ 3} | 3:21 | write '<' in place of the full-width '＜'
            run: {waitUntil: hp < −3} | 3:23 | write '-' in place of '−' (U+2212)
            run: {wait: 2 × 3} | 3:13 | a file does no arithmetic
            run: {wait: 1–2} | 3:13 | one number here, not a range
            run: ｉｄｌｅ | 3:6 | write plain letters and digits
            // a note¶run: idle | 3:1 | a comment starts with #, not //
            run:¶  waitUntil: mood is #grim | 4:19 | expected a value to compare with, but found nothing
            run: [idle, …] | 3:13 | stands for something that was left out
            run:¶  - idle¶  – idle | 5:3 | write '- ' in place of the dash '–' (U+2013)
            run:¶  — wait: 1¶  — wait: 2 | 4:3 | write '- ' in place of the dash '—'
            run:¶  • idle¶  • moveHome | 4:3 | write '- ' in place of the bullet '•'
            run:¶  * idle | 4:3 | write '- ' in place of the bullet '*'
            run:¶  1. wait: 1 | 4:3 | write '- ' in place of the bullet '1.'
            run: idle¶``` | 4:1 | Markdown code fence
            run: idle¶~~~ | 4:1 | Markdown code fence
            run:¶  - wait：1 | 4:5 | write ':' and a space in place of the full-width '：'
            run：¶  - idle | 4:9 | see line 3: write ':' and a space
            run: {wait: 1，upTo: 2} | 3:19 | write ',' and a space in place of the full-width '，'
            run: {moveTo: [1，2]} | 3:15 | the full-width '，'
            traits: []¶\uFEFFrun: idle | 4:1 | an invisible byte order mark (U+FEFF): delete it
            run:¶  - idle¶  \u200B- idle | 5:3 | an invisible zero-width space (U+200B): delete it
            run: {wa\u00ADit: 1} | 3:9 | an invisible soft hyphen (U+00AD)
            run: {"wait\u200F": 1} | 3:7 | an invisible mark of text direction (U+200F)
            run:¶\u2003- wait: 1 | 4:1 | (U+2003): use a plain space
            run: {wait: 4s} | 3:13 | leave out the unit 's', and write 4
            run: {wait: 500 ms} | 3:13 | times are in seconds
            traits: {sight: 5, fovDegrees: 90°} | 3:32 | leave out the unit '°', and write 90
            run: {waitUntil: chance 30%} | 3:25 | 50% is 0.5
            run: {wait: 1 000} | 3:13 | nothing between the thousands
            run:¶  wait: 0,25 | 4:9 | write decimals with a point, and no commas: 0.25
            traits: {walk: 2,5} | 3:16 | write decimals with a point, and no commas: 2.5
            run: {when: hp < 0,3 and hp > 0, run: idle} | 3:18 | no commas: 0.3
            run: [wait: 1,5, idle] | 3:15 | write decimals with a point
            conditions: {c: {any: [hp < 0,3, hp > 9]}} | 3:31 | write decimals with a point
            run: {moveTo: [7,5, 1]} | 3:16 | write 7.5 for one, or '7, 5' for two
            run: {moveTo: [1, -7,25]} | 3:19 | write -7.25 for one
            run: {moveTo: [7,5, 1,5]} | 3:15 | no commas: 7.5
            run: {moveTo: [7,5; 1]} | 3:18 | write decimals with a point
            run: {wander: 3, resting: [1,5, 3]} | 3:28 | write 1.5 for one
            curves: {c: {smoothstep: [0,5, 1]}} | 3:26 | no commas: 0.5
            """)
    void whatCannotBeReadIsOneErrorThatNamesTheCause(String body, String place, String cause) {
        assertThat(shelf.problems(KEYS + body.replace('¶', '\n')))
                .singleElement()
                .asString()
                .startsWith("main.yaml:" + place + ": ")
                .contains(cause)
                .doesNotContain("warning");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '¦', textBlock = """
            run: [idle\u200B] | 3:11 | zero-width space (U+200B), and is read as it looks
            run: {waitUntil: "mood is grim\u2060"} | 3:18 | (U+2060), so it differs from the text that it looks like
            run: {waitUntil: mood is \u200Fכועס} | 3:26 | (U+200F), which is compared too
            run: {waitUntil: mood is “grim”.} | 3:26 | are compared too
            run: {waitFor: door.half–open} | 3:16 | write '-' in place of '–'
            run:¶  wait: 1¶  name: rest¶    – idle | 6:5 | read as more of the text above
            """)
    void whatLoadsButMayNotBeMeantGetsAWarning(String body, String place, String cause) {
        assertThat(shelf.problems(KEYS + body.replace('¶', '\n')))
                .singleElement()
                .asString()
                .startsWith("main.yaml:" + place + ": warning: ")
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"```yaml\n%s```\n", "~~~ yml\n%s~~~\n", "```\n%s```", "yaml\n%s"})
    void aFenceRoundTheFileIsNamed(String fenced) {
        for (String file : List.of("vigil: 1\nrun: idle\n", "{\"vigil\": 1,\n\"run\": \"idle\"}\n")) {
            assertThat(shelf.put(Shelf.MAIN, fenced.formatted(file)).problems())
                    .singleElement()
                    .asString()
                    .startsWith("main.yaml:1:1: ")
                    .contains("Markdown code fence");
        }
    }

    @Test
    void aListOfNamesDoesNotPassForOneName() {
        assertThat(shelf.problems("keys:\n  mood:\n    text:\n    oneOf:\n      – calm\n      – grim"))
                .singleElement()
                .asString()
                .startsWith("main.yaml:6:7: ")
                .contains("write '- ' in place of the dash");
        assertThat(shelf.problems("keys: {mood: {text: , oneOf: [calm，grim]}}"))
                .singleElement()
                .asString()
                .contains("the full-width '，'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moveTo: [2,5] | moveTo: [2, 5]
            moveTo: [1,2,3] | moveTo: [1, 2, 3]
            moveTo: [1.5,2, 3] | moveTo: [1.5, 2, 3]
            moveTo: [1,-2, 3] | moveTo: [1, -2, 3]
            wander: 3,resting: [1,5] | wander: 3, resting: [1, 5]
            """)
    void aCommaThatCannotBeADecimalOneNeedsNoSpace(String tight, String spaced) {
        assertThat(hashOfWalk(tight)).isEqualTo(hashOfWalk(spaced));
    }

    private long hashOfWalk(String move) {
        BehaviorFile<Object> file = shelf.load("traits: {walk: 1}\nrun: {" + move + "}");
        assertThat(file.warnings()).isEmpty();
        return Field.hashAfterRun(file.behavior(), file.traits().get(0));
    }

    @Test
    void aFieldInAnotherStyleHasItsValueCheckedToo() {
        assertThat(shelf.problems("run: {wait: 1, up_to: 2s}"))
                .containsExactly(
                        "main.yaml:2:16: 'wait' has no field 'up_to'; did you mean 'upTo'?",
                        "main.yaml:2:23: expected a number from 0 up, but found '2s'; leave out the unit 's', and write 2");
    }
}
