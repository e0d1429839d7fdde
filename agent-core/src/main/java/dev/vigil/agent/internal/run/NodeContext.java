package dev.vigil.agent.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Child;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Clock;
import dev.vigil.agent.internal.DeciderContext;
import dev.vigil.agent.internal.Hashing;
import dev.vigil.agent.internal.Inbox;
import dev.vigil.agent.internal.NodeView;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Sleeper;
import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.board.TypedBoard;
import dev.vigil.agent.internal.event.Event;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The half of a {@link Node} that its task sees. A node is its own context, and finds the agent through the {@link
 * ThinkState}, so that nothing has to be set up or restored around a call.
 */
public abstract class NodeContext extends TypedBoard implements TaskContext<Object>, DeciderContext, Sleeper {
    // A node's header, at the start of its run memory. Only a leaf has the last two.
    public static final int ENTERED_AT = 0;
    public static final int LAST_TICK = 1;
    /** 0 while awake. */
    public static final int WAKE_AT = 2;

    /** A time to wake that has always passed. */
    static final long DUE = 1;

    public final RunServices services;
    public final ThinkState think;
    public final Clock clock;
    final ThinkSchedule schedule;
    /** Pairs of an inner key and the key of the agent's board that it stands for. */
    final Key[] mapping;

    public boolean leaf;
    public int header;
    long deciderBit;
    /** When a node with children needs its next tick, as its present tick has said so far; 0 for the next think. */
    long wakeAt;

    // Each condition and score rolls in a lane of its own, so that none shifts the numbers of another.
    private final long salt;
    private int lanes;
    private int roll;
    private long rolledInThink;

    NodeContext(RunServices services, Key[] mapping, long salt) {
        this.services = services;
        this.think = services.think();
        this.clock = services.clock();
        this.schedule = services.schedule();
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
    public final Key resolve(Key key) {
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
    public final Board board() {
        return agent().board;
    }

    public final long[] words() {
        return schedule.words[think.position()];
    }

    public final @Nullable Object[] references() {
        return schedule.references[think.position()];
    }

    @Override
    public final AgentState<?> agent() {
        return Objects.requireNonNull(schedule.agents[think.position()]);
    }

    @Override
    public final Object pawn() {
        return schedule.pawns[think.position()];
    }

    @Override
    public final AiActor actor() {
        return agent().actor;
    }

    @Override
    public final AiWorld world() {
        return services.world();
    }

    @Override
    public final AiRandom random() {
        return agent().random();
    }

    final boolean hasLanes() {
        return lanes > 0;
    }

    public final int addLane() {
        return ++lanes;
    }

    /** Returns what to pass to {@link #endLane}. */
    public final int beginLane(int lane) {
        int outer = roll;
        roll = lane << 16;
        return outer;
    }

    public final void endLane(int outer) {
        roll = outer;
    }

    @Override
    public final double roll() {
        if (roll >>> 16 == 0 && rolledInThink != think.number) {
            rolledInThink = think.number;
            roll = 0;
        }
        long hash = Hashing.fold(Hashing.fold(clock.seed ^ salt, agent().id()), clock.updates);
        return Hashing.unit(Hashing.fold(hash, roll++));
    }

    @Override
    public final double dt() {
        if (schedule.hot.leaf(think.position()) == this) {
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
        think.failure = Require.notNull("reason", reason);
        think.failedInThink = think.number;
        return Status.FAILURE;
    }

    @Override
    public final @Nullable String lastFailure() {
        return think.failure;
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
            schedule.hot.disturb(think.position());
        } else {
            wakeAt = wakeAt == 0 ? time : Math.min(wakeAt, time);
        }
    }

    @Override
    public final void wake(Agent<?> given) {
        AgentState<?> agent = (AgentState<?>) given;
        // Waking one that is due already must not change what a snapshot holds.
        if (leaf && (agent.words[header + WAKE_AT] == 0 || agent.words[header + WAKE_AT] > clock.now)) {
            agent.words[header + WAKE_AT] = DUE;
        }
        agent.stir();
    }

    @Override
    public final void abort(Agent<?> given, String cause) {
        AgentState<?> agent = (AgentState<?>) given;
        if (agent.program == node().program && node().runsIn(agent.words)) {
            services.executor().abort(agent, node(), cause);
        }
    }

    @Override
    public final Status sleepUntil(GameTag tag) {
        sleep();
        services.links().subscriptions().arm(agent(), node(), Require.notNull("tag", tag));
        return Status.RUNNING;
    }

    @Override
    public final Status sleepUntilChanged(Key key) {
        KeyWaits.KeyWait wait = services.links().keyWaits().of(agent(), node(), board().column(resolve(key)).name);
        if (!leaf && !wait.armed) {
            // A child may have changed the key since this node read it.
            think.thinkAgainAt(0);
        }
        wait.armed = true;
        return sleep();
    }

    @Override
    public final EventDraft send(GameTag tag) {
        return services.dispatcher().send(agent(), tag);
    }

    @Override
    public final @Nullable AiEvent nextEvent(GameTag tag) {
        return services.links().subscriptions().next(agent(), node(), Require.notNull("tag", tag));
    }

    @Override
    public final @Nullable AiEvent event() {
        AiEvent event = think.offered;
        for (Node node = node(); event == null && node != null; node = node.parent) {
            event = kept(node, ENTRY_EVENT);
        }
        return event;
    }

    @Override
    public final long handle() {
        return services.links().handles().of(agent(), node()).number();
    }

    @Override
    public final Status await() {
        Status result = services.links().handles().collect(agent(), node());
        return result == Status.RUNNING ? sleep() : result;
    }

    @Override
    public final void hold(Lease lease) {
        services.links().leases().add(agent(), node(), Require.notNull("lease", lease));
    }

    @Override
    public final void holdTag(GameTag tag) {
        services.links().leases().holdTag(agent(), node(), Require.notNull("tag", tag));
    }

    @Override
    public final void release(Lease lease) {
        services.links().leases().release(agent(), node(), lease);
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
        return think.resuming;
    }

    @Override
    public final TaskContext<?> parentContext() {
        return Objects.requireNonNull(node().parent);
    }

    @Override
    public final void offer(@Nullable AiEvent event) {
        if (think.offered != event) {
            think.offered = event;
        }
    }

    @Override
    public final void keep(Child holder, int label, @Nullable AiEvent event) {
        services.links().leases().keep(agent(), (Node) holder, label, (Event) event);
    }

    @Override
    public final @Nullable AiEvent kept(Child holder, int label) {
        return Leases.kept(agent(), (Node) holder, label);
    }

    @Override
    public final long enteredAt(Child node) {
        return words()[((Node) node).header + ENTERED_AT];
    }

    @Override
    public final boolean isYielding() {
        return think.yieldsBelow(node());
    }

    @Override
    public final long thinkNumber() {
        return think.number;
    }
}
