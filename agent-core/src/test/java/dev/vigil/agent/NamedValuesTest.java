package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Factions and tags can be compared with {@code ==}, and their names do not pile up. */
class NamedValuesTest extends KernelFixture {
    @Test
    void aLoadGivesBackTheGamesOwnConstants() {
        ObjectKey<Faction> enemy = Key.object("enemy", Faction.class);
        ObjectKey<GameTag> heard = Key.object("heard", GameTag.class);
        Behavior<Object> listen =
                Behaviors.action("listen", c -> c.set(heard, c.nextEvent(NOISE).tag()));
        Agent<AiActor> agent = world.add(RED).possess(listen);
        agent.board().set(enemy, BLUE);
        agent.send(NOISE);
        AiWorld loaded = builder().build();
        loaded.restore(world.save(), new RestoreOptions().behaviors(listen));
        loaded.update(0.1);
        assertThat(loaded.actor(1).faction()).isSameAs(RED);
        assertThat(loaded.actor(1).agent().board().get(enemy)).isSameAs(BLUE);
        assertThat(loaded.actor(1).agent().board().get(heard)).isSameAs(NOISE);
    }

    @Test
    void threadsThatAskAtOnceGetOneObject() {
        List<GameTag> tags = IntStream.range(0, 20_000)
                .parallel()
                .mapToObj(i -> GameTag.of("raced.n" + i % 500))
                .toList();
        tags.forEach(tag -> assertThat(tag).isSameAs(GameTag.of(tag.name())));
    }

    @Test
    void aNameThatNobodyHoldsIsLetGo() {
        assertThat(Garbage.isCollected(
                        new WeakReference<>(GameTag.of("made.up" + world.seed()).name())))
                .isTrue();
        assertThat(Garbage.isCollected(new WeakReference<>(
                        Faction.of("made up " + world.seed()).name())))
                .isTrue();
    }

    @Test
    void aRefusedSnapshotLeavesNoFactionBehind() {
        AiWorld other = builder().build();
        WeakReference<Faction> strangers = new WeakReference<>(other.add(Faction.of("strangers"))
                .possess(Behaviors.idle())
                .actor()
                .faction());
        byte[] snapshot = other.save();
        other = null;
        refused(() -> world.restore(snapshot), "'idle'");
        assertThat(Garbage.isCollected(strangers)).isTrue();
    }
}
