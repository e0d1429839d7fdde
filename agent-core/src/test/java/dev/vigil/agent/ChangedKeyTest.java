package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A saved value under a key that has changed since, whether the world meets the key before the restore or after it. */
class ChangedKeyTest extends KernelFixture {
    enum Temper {
        ANGRY
    }

    private RestoreReport reload(boolean metBefore, Key patched) {
        byte[] snapshot = world.save();
        use(builder());
        if (metBefore) {
            world.add(RED).possess().board().isSet(patched);
        }
        RestoreReport report = world.restore(snapshot);
        board(1).isSet(patched);
        return report;
    }

    private Blackboard board(long id) {
        return world.actor(id).agent().board();
    }

    private Blackboard member() {
        Agent<AiActor> agent = world.add(RED).possess();
        agent.setSquad(world.squad("pack"));
        return agent.board();
    }

    private static Arguments change(Consumer<Blackboard> write, Key patched, String reads) {
        return Arguments.of(write, patched, reads);
    }

    static Stream<Arguments> changes() {
        ObjectKey<Long> big = Key.object("big", Long.class);
        return Stream.of(
                change(board -> board.set(AMMO, -3), Key.number("ammo"), "-3"),
                change(board -> board.set(AMMO, 3), Key.object("ammo", Long.class), "3"),
                change(board -> board.set(HEALTH, 7), Key.integer("health"), "7"),
                change(board -> board.set(big, 5L), Key.integer("big"), "5"),
                change(board -> board.set(MOOD, Mood.ANGRY), Key.string("mood"), "ANGRY"),
                change(board -> board.set(MOOD, Mood.ANGRY), Key.enumeration("mood", Temper.class), "ANGRY"),
                change(board -> board.set(WORD, "CALM"), Key.enumeration("word", Mood.class), "CALM"),
                change(board -> board.set(ALARM, true), Key.object("alarm", Object.class), "true"),
                change(board -> board.set(HEALTH, 0.5), Key.integer("health"), "unset"),
                change(board -> board.set(HEALTH, 1e12), Key.integer("health"), "unset"),
                change(board -> board.set(big, Long.MAX_VALUE), Key.number("big"), "unset"),
                change(board -> board.set(MOOD, Mood.CALM), Key.enumeration("mood", Temper.class), "unset"),
                change(board -> board.set(AMMO, 3), Key.point("ammo"), "unset"));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aValueIsKeptIfThatLosesNothingAndIsOtherwiseReported(Consumer<Blackboard> write, Key patched, String reads) {
        for (boolean metBefore : new boolean[] {true, false}) {
            use(builder());
            write.accept(world.add(RED).possess().board());
            RestoreReport report = reload(metBefore, patched);
            assertThat(board(1).describe(patched)).isEqualTo(reads);
            assertThat(report.notes())
                    .hasSize(reads.equals("unset") ? 1 : 0)
                    .allMatch(note -> note.startsWith("actor 1: key '" + patched + "'"));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConvertedValueStillExpires(boolean metBefore) {
        world.add(RED).possess().board().set(AMMO, 3);
        board(1).expireAfter(AMMO, 1);
        DoubleKey ammo = Key.number("ammo");
        reload(metBefore, ammo);
        test.run(0.9);
        assertThat(board(1).get(ammo)).isEqualTo(3);
        test.run(0.2);
        assertThat(board(1).isSet(ammo)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachMemberKeepsAValueThatIsNoLongerShared(boolean metBefore) {
        member().set(ORDERS, 4);
        member();
        IntKey own = Key.integer("orders");
        assertThat(reload(metBefore, own).notes()).isEmpty();
        board(1).set(own, 5);
        assertThat(board(2).get(own)).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aValueThatIsNowSharedGoesToTheSquadAndAMemberThatDisagreesIsReported(boolean metBefore) {
        member().set(AMMO, 4);
        member().set(AMMO, 4);
        member().set(AMMO, 9);
        IntKey shared = AMMO.shared();
        assertThat(reload(metBefore, shared).notes()).singleElement().asString().startsWith("actor 3: key 'ammo'");
        assertThat(world.squad("pack").board().get(shared)).isEqualTo(4);
    }
}
