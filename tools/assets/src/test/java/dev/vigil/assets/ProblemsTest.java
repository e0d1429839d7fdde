package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            run: {wiat: 1} | 7 | there is no behavior 'wiat'; did you mean 'wait'?
            run: {run: idle, repaet: 1} | 18 | did you mean 'repeat'?
            run: wait 2 | 6 | write a colon and a space after 'wait'
            run: wait | 6 | 'wait' needs a value after its name
            run: {idle: 2} | 13 | 'idle' takes no value
            run: {moveHome: {speed: 2}, speed: 3} | 29 | 'speed' is repeated
            run: {moveHome: {sped: 2}} | 18 | did you mean 'speed'?
            traits: {sight: {range: 8}} | 17 | write that right after 'sight:', and other fields beside it
            traits: {sight: 8, fov: 90} | 20 | did you mean 'fovDegrees'?
            traits: [{sight: 8}, {sightZones: {sphere: 2}}] | 22 | would replace the trait on line 2
            traits: [{walk: 1}, {hearing: 3}, {walk: 2}] | 35 | would replace the trait on line 2
            run: {if: chance 1, run: idle} | 7 | did you mean 'when'?
            run: [moveHome, speed: 2] | 17 | that is a field, so put it beside its type
            run: {stateTree: t, states: {patrol: {run: idle}}} | 30 | each item starts like '- state: patrol'
            run: {when: !armed , run: idle} | 13 | write 'not' in place of '!'
            run: {// a note: 1} | 7 | a comment starts with #
            run:\u00a0idle | 5 | no-break space
            curves: {c: {smoothstep: [1, 0]}} | 14 | add 'inverted: true'
            run: {repeat: 2} | 7 | 'repeat' needs the field 'run': a behavior
            run: {repeat: 2, rnu: idle} | 18 | did you mean 'run'?
            run: {wait: 1, wait: 2} | 16 | 'wait' is repeated
            run: {wait: 1, send: a.b} | 16 | that is another behavior
            run: {wait: 1,5} | 13 | write decimals with a point
            run: {wait: .inf} | 13 | expected a number from 0 up
            run: {wait: 1e999} | 13 | expected a number from 0 up
            run: {wait: 2s} | 13 | expected a number from 0 up, but found '2s'
            run: {wait: 1, upTo: } | 21 | but found nothing
            run: {clear: ammo} | 14 | there is no key 'ammo'; declare it under 'keys'
            run: {waitFor: herd} | 16 | did you mean 'heard'?
            run: !!java.io.File idle | 6 | YAML tags such as
            run: java.lang.Runtime | 6 | there is no behavior
            run: &a [*a] | 10 | no anchor 'a' ends before this alias
            run: [idle | 11 | not valid YAML
            behaviours: {} | 1 | did you mean 'behaviors'?
            behaviors: {a: [b], b: [a]} | 25 | 'a' is defined by itself: a -> b -> a
            behaviors: {this or that: idle} | 13 | cannot be defined
            keys: [a] | 7 | expected names
            traits: {sight: 8, loseRange: 2} | 31 | range
            traits: {sightZones: []} | 10 | the list is empty
            run: {stateTree: t, states: {state: a, transitions: {on: done, goto: a}}} | 64 | did you mean 'goTo'?
            run: {stateTree: t, states: {state: a, transitions: {on: done}}} | 54 | one of 'goTo' and 'then'
            run: {stateTree: t, states: {state: a, transitions: {on: faliure, goTo: a}}} | 58 | did you mean 'failure'?
            """)
    void aMistakeIsOneErrorAtItsPlace(String body, int column, String message) {
        assertThat(new Shelf().problems(body))
                .singleElement()
                .asString()
                .startsWith("main.yaml:2:" + column + ": ")
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '' | the file is empty
            run: idle | version is missing
            vigil: 2 | reads version 1 of the format, not 2
            vigil: 1/---/vigil: 1 | a second document
            """)
    void aFileStartsWithItsVersion(String lines, String message) {
        assertThat(new Shelf().put(Shelf.MAIN, lines.replace('/', '\n')).problems())
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void aSlipInIndentingIsNamed() {
        assertThat(new Shelf().problems("run:\n  - wait: 2\n   - idle"))
                .singleElement()
                .asString()
                .startsWith("main.yaml:4:4: not valid YAML: this does not line up");
        assertThat(new Shelf().problems("run:\n  repeat: 2\n    run: idle"))
                .singleElement()
                .asString()
                .startsWith("main.yaml:4:8: ")
                .contains("check this line's indent");
    }

    @Test
    void errorsComeAllAtOnceInOrder() {
        String broken = Project.guard()
                .replace("clue: point", "clue: point\n  mood: txet")
                .replace("hearing: 15", "hearing: -15")
                .replace("on: heard", "on: herd")
                .replace("lookAround", "lookRound")
                .replace("goTo: wait", "goTo: wiat")
                .replace("is reachable", "is reachible")
                .replace("- state: wait", "- state: chase\n    - state: wait");
        assertThat(new Shelf().put(Shelf.MAIN, broken).loader.check(Shelf.MAIN))
                .extracting(Problem::line)
                .containsExactly(7, 11, 25, 31, 37, 38, 44);
    }

    @Test
    void aFindingPointsAtItsOwnNodeAmongOthersOfTheSamePath() {
        assertThat(new Shelf().problems("""
                keys: {alarm: bool}
                run:
                  parallel:
                    - selector:
                        - {when: alarm, abort: both, run: idle}
                        - idle
                    - selector:
                        - {when: alarm, run: idle}
                        - idle
                """))
                .singleElement()
                .asString()
                .startsWith("main.yaml:9:12: warning: ")
                .contains("'abort: both'", "add 'waitsItsTurn: true'");
    }

    @Test
    void aDeadEndIsFoundInTheFileThatDefinesIt() {
        Shelf shelf = new Shelf().put("lib.yaml", """
                vigil: 1
                behaviors:
                  trap:
                    stateTree: trap
                    states:
                      - {state: a, transitions: {after: 1, goTo: b}}
                      - {state: b}
                """);
        assertThat(shelf.problems("include: lib.yaml\nrun: [{wait: 1}, trap]"))
                .singleElement()
                .asString()
                .startsWith("lib.yaml:7:10: warning: nothing can leave")
                .endsWith("'terminal: true'");
    }
}
