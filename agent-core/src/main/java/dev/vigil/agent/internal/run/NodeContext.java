package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.board.TypedBoard;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Require;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a node's task sees. One serves every agent, and finds the present one through the {@link ThinkState}, so that nothing
 * has to be set up or restored around a call.
 */
public final class NodeContext extends TypedBoard implements TaskContext<Object>, DeciderContext.Owner {
    public final Node node;
    public final Clock clock;
    private final RunServices services;
    private final ThinkState think;
    private final ThinkSchedule schedule;

    NodeContext(Node node, RunServices services, Key[] mapping, long salt) {
        this.node = node;
        this.services = services;
        this.think = services.think();
        this.clock = services.clock();
        this.schedule = services.schedule();
        this.mapping = mapping;
        this.salt = salt;
    }

    @Override
    public DeciderContext decider() {
        return node.controls;
    }

    /** Pairs of an inner key and the key of the agent's board that it stands for. */
    final Key[] mapping;

    // Each condition and score rolls in a lane of its own, so that none shifts the numbers of another.
    private final long salt;

    private int lanes;

    private int roll;

    private long rolledInThink;

    static Key[] extend(Key[] mapping, Key[] pair) {
        if (pair.length == 0) {
            return mapping;
        }
        Key[] extended = Arrays.copyOf(mapping, mapping.length + 2);
        extended[mapping.length] = pair[0];
        extended[mapping.length + 1] = pair[1];
        return extended;
    }

    @Override
    public Key resolve(Key key) {
        Key resolved = key;
        for (int i = mapping.length - 2; i >= 0; i -= 2) {
            if (standsFor(mapping[i], resolved)) {
                resolved = mapping[i + 1];
            }
        }
        return resolved;
    }

    private boolean standsFor(Key inner, Key key) {
        return inner.name().equals(key.name())
                && services.access().specOf(inner).holdsSameAs(services.access().specOf(key));
    }

    @Override
    public Board board() {
        return agent().board;
    }

    public long[] words() {
        return schedule.words[think.position()];
    }

    public @Nullable Object[] references() {
        return schedule.references[think.position()];
    }

    @Override
    public AgentState<?> agent() {
        return Objects.requireNonNull(schedule.agents[think.position()]);
    }

    @Override
    public Object pawn() {
        return schedule.pawns[think.position()];
    }

    @Override
    public AiActor actor() {
        return agent().actor;
    }

    @Override
    public AiWorld world() {
        return services.world();
    }

    @Override
    public AiRandom random() {
        return agent().random();
    }

    boolean hasLanes() {
        return lanes > 0;
    }

    public int addLane() {
        return ++lanes;
    }

    /** Returns what to pass to {@link #endLane}. */
    public int beginLane(int lane) {
        int outer = roll;
        roll = lane << 16;
        return outer;
    }

    public void endLane(int outer) {
        roll = outer;
    }

    @Override
    public double roll() {
        if (roll >>> 16 == 0 && rolledInThink != think.number) {
            rolledInThink = think.number;
            roll = 0;
        }
        long hash = Hashing.fold(Hashing.fold(clock.seed ^ salt, agent().id()), clock.updates);
        return Hashing.unit(Hashing.fold(hash, roll++));
    }

    @Override
    public double dt() {
        if (schedule.hot.leaf(think.position()) == node) {
            return Ticks.toSeconds(clock.step());
        }
        return Ticks.toSeconds(node.leaf ? clock.now - words()[node.header + Node.LAST_TICK] : agent().turnLength());
    }

    @Override
    public double elapsed() {
        return Ticks.toSeconds(clock.now - words()[node.header + Node.ENTERED_AT]);
    }

    @Override
    public Status fail(String reason) {
        think.failure = Require.notNull("reason", reason);
        think.failedInThink = think.number;
        return Status.FAILURE;
    }

    @Override
    public Status sleep() {
        node.sleepUntilTick(Ticks.NEVER);
        return Status.RUNNING;
    }

    @Override
    public Status sleep(double seconds) {
        node.sleepUntilTick(clock.in("the time to sleep", seconds));
        return Status.RUNNING;
    }

    @Override
    public Status sleepUntil(GameTag tag) {
        sleep();
        services.links().subscriptions().arm(agent(), node, Require.notNull("tag", tag));
        return Status.RUNNING;
    }

    @Override
    public Status sleepUntilChanged(Key key) {
        KeyWaits.KeyWait wait = services.links().keyWaits().of(agent(), node, board().column(resolve(key)).name);
        if (!node.leaf && !wait.armed) {
            // A child may have changed the key since this node read it.
            think.thinkAgainAt(0);
        }
        wait.armed = true;
        return sleep();
    }

    @Override
    public EventDraft send(GameTag tag) {
        return services.dispatcher().send(agent(), tag);
    }

    @Override
    public @Nullable AiEvent nextEvent(GameTag tag) {
        return services.links().subscriptions().next(agent(), node, Require.notNull("tag", tag));
    }

    @Override
    public @Nullable AiEvent event() {
        AiEvent event = think.offered;
        for (Node above = node; event == null && above != null; above = above.parent) {
            event = Leases.kept(agent(), above, DeciderContext.ENTRY_EVENT);
        }
        return event;
    }

    @Override
    public long handle() {
        return services.links().handles().of(agent(), node).number();
    }

    @Override
    public Status await() {
        Status result = services.links().handles().collect(agent(), node);
        return result == Status.RUNNING ? sleep() : result;
    }

    @Override
    public void hold(Lease lease) {
        services.links().leases().add(agent(), node, Require.notNull("lease", lease));
    }

    @Override
    public void holdTag(GameTag tag) {
        services.links().leases().holdTag(agent(), node, Require.notNull("tag", tag));
    }

    @Override
    public void release(Lease lease) {
        services.links().leases().release(agent(), node, lease);
    }
}
