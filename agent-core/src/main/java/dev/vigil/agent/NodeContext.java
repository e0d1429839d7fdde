package dev.vigil.agent;

import dev.vigil.agent.internal.DeciderContext;
import dev.vigil.agent.internal.Hashing;
import dev.vigil.agent.internal.Inbox;
import dev.vigil.agent.internal.NodeView;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Sleeper;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The half of a {@link Node} that its task sees. A node is its own context, and finds the agent through the {@link
 * Thinker}, so that nothing has to be set up or restored around a call.
 */
abstract class NodeContext extends BoardAccess implements TaskContext<Object>, DeciderContext, Sleeper {
    // A node's header, at the start of its run memory. Only a leaf has the last two.
    static final int ENTERED_AT = 0;
    static final int LAST_TICK = 1;
    /** 0 while awake. */
    static final int WAKE_AT = 2;

    /** A time to wake that has always passed. */
    static final long DUE = 1;

    final AiWorld world;
    final Thinker thinker;
    final Clock clock;
    final Schedule schedule;
    /** Pairs of an inner key and the key of the agent's board that it stands for. */
    final Key[] mapping;

    boolean leaf;
    int header;
    long deciderBit;
    /** When a node with children needs its next tick, as its present tick has said so far; 0 for the next think. */
    long wakeAt;

    // Each condition and score rolls in a lane of its own, so that none shifts the numbers of another.
    private final long salt;
    private int lanes;
    private int roll;
    private long rolledInThink;

    NodeContext(AiWorld world, Key[] mapping, long salt) {
        this.world = world;
        this.thinker = world.thinker;
        this.clock = world.clock;
        this.schedule = world.schedule;
        this.mapping = mapping;
        this.salt = salt;
    }

    abstract Node node();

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
    final Key resolve(Key key) {
        Key resolved = key;
        for (int i = mapping.length - 2; i >= 0; i -= 2) {
            if (mapping[i].name.equals(resolved.name) && mapping[i].holdsSameAs(resolved)) {
                resolved = mapping[i + 1];
            }
        }
        return resolved;
    }

    @Override
    final Board board() {
        return agent().board;
    }

    final long[] words() {
        return schedule.words[thinker.position()];
    }

    final @Nullable Object[] references() {
        return agent().references;
    }

    @Override
    public final Agent<?> agent() {
        return Objects.requireNonNull(schedule.agents[thinker.position()]);
    }

    @Override
    public final Object pawn() {
        return schedule.pawns[thinker.position()];
    }

    @Override
    public final AiActor actor() {
        return agent().actor;
    }

    @Override
    public final AiWorld world() {
        return world;
    }

    @Override
    public final AiRandom random() {
        return agent().random();
    }

    final boolean hasLanes() {
        return lanes > 0;
    }

    final int addLane() {
        return ++lanes;
    }

    /** Returns what to pass to {@link #endLane}. */
    final int beginLane(int lane) {
        int outer = roll;
        roll = lane << 16;
        return outer;
    }

    final void endLane(int outer) {
        roll = outer;
    }

    @Override
    public final double roll() {
        if (roll >>> 16 == 0 && rolledInThink != thinker.number) {
            rolledInThink = thinker.number;
            roll = 0;
        }
        long hash = Hashing.fold(Hashing.fold(world.seed ^ salt, agent().id()), clock.updates);
        return Hashing.unit(Hashing.fold(hash, roll++));
    }

    @Override
    public final double dt() {
        if (schedule.hot[thinker.position()] == this) {
            return Ticks.toSeconds(clock.step());
        }
        return Ticks.toSeconds(leaf ? clock.now - words()[header + LAST_TICK] : agent().turnLength());
    }

    @Override
    public final double elapsed() {
        return Ticks.toSeconds(clock.now - words()[header + ENTERED_AT]);
    }

    @Override
    public final Status fail(String reason) {
        thinker.failure = Require.notNull("reason", reason);
        thinker.failedInThink = thinker.number;
        return Status.FAILURE;
    }

    @Override
    public final @Nullable String lastFailure() {
        return thinker.failure;
    }

    @Override
    public final Status sleep() {
        sleepUntilTick(Ticks.NEVER);
        return Status.RUNNING;
    }

    @Override
    public final Status sleep(double seconds) {
        sleepUntilTick(clock.in("the time to sleep", seconds));
        return Status.RUNNING;
    }

    @Override
    public final void sleepUntilTick(long ticks) {
        long time = Math.max(DUE, ticks);
        if (leaf) {
            long[] words = words();
            long earlier = words[header + WAKE_AT];
            words[header + WAKE_AT] = earlier == 0 ? time : Math.min(earlier, time);
            schedule.calmUntil[thinker.position()] = 0;
        } else {
            wakeAt = wakeAt == 0 ? time : Math.min(wakeAt, time);
        }
    }

    @Override
    public final void wake(Agent<?> agent) {
        // Waking one that is due already must not change what a snapshot holds.
        if (leaf && (agent.words[header + WAKE_AT] == 0 || agent.words[header + WAKE_AT] > clock.now)) {
            agent.words[header + WAKE_AT] = DUE;
        }
        agent.stir();
    }

    @Override
    public final void abort(Agent<?> agent, String cause) {
        if (agent.program == node().program && node().runsIn(agent.words)) {
            thinker.abort(agent, node(), cause);
        }
    }

    @Override
    public final Status sleepUntil(GameTag tag) {
        sleep();
        Subscriptions.arm(agent(), node(), Require.notNull("tag", tag));
        return Status.RUNNING;
    }

    @Override
    public final Status sleepUntilChanged(Key key) {
        Tie tie = world.ties.tie(agent(), node(), Tie.Kind.KEY, board().column(resolve(key)).name);
        if (!leaf && !tie.armed) {
            // A child may have changed the key since this node read it.
            thinker.thinkAgainAt(0);
        }
        tie.armed = true;
        return sleep();
    }

    @Override
    public final EventDraft send(GameTag tag) {
        return world.mailroom.send(agent(), tag);
    }

    @Override
    public final @Nullable AiEvent nextEvent(GameTag tag) {
        return Subscriptions.next(agent(), node(), Require.notNull("tag", tag));
    }

    @Override
    public final @Nullable AiEvent event() {
        AiEvent event = thinker.offered;
        for (Node node = node(); event == null && node != null; node = node.parent) {
            event = kept(node, ENTRY_EVENT);
        }
        return event;
    }

    @Override
    public final long handle() {
        return world.ties.handle(agent(), node());
    }

    @Override
    public final Status await() {
        Status result = world.ties.collect(agent(), node());
        return result == Status.RUNNING ? sleep() : result;
    }

    @Override
    public final void hold(Lease lease) {
        world.ties.add(agent(), node(), Tie.Kind.LEASE, Require.notNull("lease", lease));
    }

    @Override
    public final void holdTag(GameTag tag) {
        world.ties.grant(agent(), node(), Require.notNull("tag", tag));
    }

    @Override
    public final void release(Lease lease) {
        world.ties.release(agent(), node(), lease);
    }

    @Override
    public final Inbox newInbox() {
        return new DeciderInbox(node());
    }

    @Override
    public final NodeView view() {
        return node().outline;
    }

    @Override
    public final boolean isResuming() {
        return thinker.resuming;
    }

    @Override
    public final TaskContext<?> parentContext() {
        return Objects.requireNonNull(node().parent);
    }

    @Override
    public final void offer(@Nullable AiEvent event) {
        if (thinker.offered != event) {
            thinker.offered = event;
        }
    }

    @Override
    public final void keep(Child holder, int label, @Nullable AiEvent event) {
        world.ties.keep(agent(), (Node) holder, label, (Event) event);
    }

    @Override
    public final @Nullable AiEvent kept(Child holder, int label) {
        Tie tie = Ties.kept(agent(), (Node) holder, label);
        return tie == null ? null : (Event) tie.subject;
    }

    @Override
    public final long enteredAt(Child node) {
        return words()[((Node) node).header + ENTERED_AT];
    }

    @Override
    public final boolean isYielding() {
        return thinker.yieldsBelow(node());
    }

    @Override
    public final long thinkNumber() {
        return thinker.number;
    }
}
