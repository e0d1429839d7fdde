package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentenceTest {
    private static final String KEYS = """
            keys: {health: number, ammo: integer, armed: bool, target: actor, last seen: point, mood: {text: calm, oneOf: [calm, very angry]}}
            conditions:
              low on health: health < 0.3
              it: %s
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            health < 0.3 and target is set | health < 0.3 and target is set
            health<=.5 or ammo>2 and ammo>=1 | health <= 0.5 or (ammo > 2 and ammo >= 1)
            (armed or low on health) and last seen is not set | (armed is true or health < 0.3) and last seen is unset
            not armed | not (armed is true)
            armed is False | armed is false
            armed != no | armed is true
            ammo is 3 | ammo = 3
            mood is very angry | mood is very angry
            mood != 'calm' | not (mood is calm)
            last seen within 2 | last seen within 2
            target is not within 2 | not (target within 2)
            perceives target and chance 0.5 | target perceived and a chance of 0.5
            hasTag state.stunned | has tag state.stunned
            {any: [armed, {unless: ammo is set}]} | armed is true or not (ammo is set)
            """)
    void buildsTheStockConditions(String sentence, String name) {
        assertThat(new Shelf()
                        .load(KEYS.formatted(sentence))
                        .get(Kinds.CONDITION, "it")
                        .name())
                .isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            helth < 1 | 7 | did you mean 'health'?
            armed and last sene is set | 17 | did you mean 'last seen'?
            target < 3 | 14 | 'target' is an actor key, which cannot be compared with <
            health < high | 16 | expected a number, but found 'high'
            health < 0,3 | 16 | write decimals with a point
            ammo is 1.5 | 15 | expected a whole number
            health | 7 | 'health' is a number key, so say what about it
            target is sett | 17 | did you mean 'set'?
            mood is clam | 15 | did you mean 'calm'?
            health = 1 | 14 | write 'is' in place of '='
            armed && armed | 13 | write 'and' in place of '&&'
            health < 1 OR armed | 18 | write 'or' in place of 'OR'
            0.3 > health | 7 | the key comes first
            health < ammo | 16 | only with a fixed value
            health =< 1 | 14 | expected one of < <= > >= == !=
            (armed | 13 | expected ')'
            armed and | 16 | expected a condition
            perceives health | 17 | expected an actor key, but found 'health', which is a number key
            within 3 | 7 | PLACE within DISTANCE
            chance 2 | 14 | a number from 0 to 1
            armed or it | 16 | 'it' is defined by itself: it -> it
            """)
    void pointsAtTheWordThatIsWrong(String sentence, int column, String message) {
        assertThat(new Shelf().problems(KEYS.formatted(sentence)))
                .singleElement()
                .asString()
                .startsWith("main.yaml:5:" + column + ": ")
                .contains(message);
    }
}
