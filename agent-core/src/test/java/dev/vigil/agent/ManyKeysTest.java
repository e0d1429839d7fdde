package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.board.Column;
import dev.vigil.agent.internal.board.KeyTable;
import dev.vigil.agent.internal.board.SparseValues;
import dev.vigil.agent.internal.world.World;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** One agent's keys cost that agent alone, and a key acts the same in a sparse column as in a dense one. */
class ManyKeysTest extends KernelFixture {
    private static final int MANY = 3000;
    private static final Behavior<Object> IDLE = Behaviors.task("idle", context -> context.sleepUntil(NOISE));

    @Test
    void anotherAgentsKeysWidenNoBoard() throws IllegalAccessException {
        ordinary();
        int alone = sizeOf(Board.of(ordinary()));
        int columns = ((World) world).run.keys().dense.size();

        use(builder());
        hoard(started(IDLE));
        ordinary();

        assertThat(sizeOf(Board.of(ordinary()))).isEqualTo(alone);
        assertThat(((World) world).run.keys().dense)
                .as("what a save, an expiry or explain() walks")
                .hasSize(columns);
    }

    @Test
    void theyStayItsOwnThroughARestoreAndInItsSuccessor() {
        Agent<AiActor> first = started(IDLE);
        hoard(first);
        long hash = world.hash();

        assertThat(world.restore(world.save()).isExact()).isTrue();
        assertThat(world.hash()).isEqualTo(hash);
        first.actor().remove();
        hoard(started(IDLE));

        assertThat(((World) world).run.keys().dense).isEmpty();
    }

    @Test
    void keysThatSeveralAgentsHaveWidenBoardsOnlyUpToALimit() throws IllegalAccessException {
        hoard(started(IDLE));
        hoard(started(IDLE));

        assertThat(sizeOf(Board.of(started(IDLE)))).isLessThanOrEqualTo(1 + 3 * KeyTable.MAX_DENSE);
    }

    @Test
    void aValueKeepsItsDeadlineAndItsActorWhenASecondAgentSetsItsKey() {
        Agent<AiActor> first = ordinary();
        Agent<AiActor> prey = started(IDLE);
        first.board().set(TARGET, prey.actor());
        ordinary().board().set(TARGET, first.actor());

        assertThat(first.board().get(HEALTH)).isEqualTo(0.5);
        assertThat(first.board().get(TARGET)).isSameAs(prey.actor());
        prey.actor().remove();
        for (int i = 0; i < 11; i++) {
            test.step();
        }

        assertThat(first.board().isSet(TARGET)).isFalse();
        assertThat(first.board().isSet(HEALTH)).isFalse();
        assertThat(first.board().get(AMMO)).isEqualTo(-3);
    }

    @Test
    void aConditionHearsOfAKeyThatFoundNoRoomAmongTheDense() {
        hoard(started(IDLE));
        hoard(started(IDLE));
        Agent<AiActor> agent =
                started(Behaviors.sequence(Behaviors.waitUntil(ALARM.isSet()), Behaviors.task("go", context -> {
                    calls.add("go");
                    return context.sleepUntil(NOISE);
                })));

        agent.board().set(ALARM, true);
        test.step();

        assertThat(((World) world).run.keys().of(ALARM).isDense()).isFalse();
        assertThat(calls.take()).contains("go");
    }

    @Test
    void boardsAgreeWithSortedMaps() {
        Random random = new Random(1);
        List<Agent<AiActor>> agents = List.of(started(IDLE), started(IDLE), started(IDLE));
        List<Map<String, String>> expected = List.of(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
        for (int step = 1; step <= 3000; step++) {
            int who = random.nextInt(agents.size());
            Blackboard board = agents.get(who).board();
            int value = random.nextInt(9) - 4;
            Key key = write(board, random.nextInt(200), value);
            expected.get(who).put(key.name(), key instanceof PointKey ? new Vec(value, 1, 0).toString() : "" + value);
            if (random.nextInt(3) == 0) {
                board.clear(key);
                expected.get(who).remove(key.name());
            }
            if (step % 100 == 0) {
                world.restore(world.save());
            }
            assertThat(listed(Board.of(agents.get(who))))
                    .isEqualTo(List.copyOf(expected.get(who).entrySet()));
        }
    }

    private Agent<AiActor> ordinary() {
        Agent<AiActor> agent = started(IDLE);
        agent.board().set(AMMO, -3);
        agent.board().set(WORD, "halt");
        agent.board().set(HEALTH, 0.5);
        agent.board().expireAfter(HEALTH, 1);
        return agent;
    }

    private static void hoard(Agent<?> agent) {
        for (int i = 0; i < MANY; i++) {
            agent.board().expireAfter(write(agent.board(), i, i), 100);
        }
    }

    private static Key write(Blackboard board, int number, int value) {
        String name = "item " + number;
        if (number % 3 == 0) {
            board.set(Key.integer(name), value);
            return Key.integer(name);
        }
        if (number % 3 == 1) {
            board.set(Key.point(name), new Vec(value, 1, 0));
            return Key.point(name);
        }
        board.set(Key.string(name), "" + value);
        return Key.string(name);
    }

    private static List<Map.Entry<String, String>> listed(Board board) {
        List<Map.Entry<String, String>> entries = new ArrayList<>();
        for (Column column = board.nextSet(null); column != null; column = board.nextSet(column)) {
            entries.add(Map.entry(column.name, board.text(column)));
        }
        return entries;
    }

    /** The elements of all its arrays. It must have no sparse values. */
    private static int sizeOf(Board board) throws IllegalAccessException {
        int size = 0;
        for (Field field : Board.class.getDeclaredFields()) {
            field.setAccessible(true);
            Object value = field.get(board);
            assertThat(value instanceof SparseValues).isFalse();
            size += field.getType().isArray() ? Array.getLength(value) : 0;
        }
        return size;
    }
}
