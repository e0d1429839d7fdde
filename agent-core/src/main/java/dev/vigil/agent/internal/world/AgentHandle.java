package dev.vigil.agent.internal.world;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Inspection;
import dev.vigil.agent.Key;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Squad;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceListener;
import dev.vigil.agent.Trait;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.board.SquadState;
import dev.vigil.agent.internal.debug.Inspector;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.DeferredCommands;
import dev.vigil.agent.internal.run.KeyObserver;
import dev.vigil.agent.internal.run.Leases;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Require;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An agent as the game holds it. Each call goes to the part of the world that deals with it. */
final class AgentHandle<P> extends AgentState<P> {

    AgentHandle(ActorHandle<?> actor) {
        super(actor.world.run, actor);
    }

    ActorHandle<?> body() {
        return (ActorHandle<?>) actor;
    }

    private World home() {
        return (World) services.world();
    }

    @Override
    public void restoreTag(GameTag tag) {
        body().putTag(tag);
    }

    @Override
    public EventDraft send(GameTag tag) {
        return services.dispatcher().send(this, tag);
    }

    @Override
    public int eventRoom() {
        return Math.max(0, services.dispatcher().limit - queue.gameEvents);
    }

    @Override
    public void add(Trait trait) {
        requireActive();
        Require.notNull("trait", trait).applyTo(this);
    }

    @Override
    public boolean perceives(AiActor other) {
        return home().systems.knowledge.perceives(this, other);
    }

    @Override
    public boolean locate(AiActor other, Vec out) {
        if (isHostileTo(other)) {
            return home().systems.knowledge.locate(this, other, out);
        }
        boolean placed = other.isPlaced();
        if (placed) {
            other.position(out);
        }
        return placed;
    }

    @Override
    public boolean isSureOf(AiActor other) {
        return isHostileTo(other) ? perceives(other) : other.isPlaced();
    }

    private boolean isHostileTo(AiActor other) {
        return other.world() != home() || (other != actor && actor.attitudeTo(other) == Attitude.HOSTILE);
    }

    @Override
    public void findKnown(List<AiActor> out) {
        home().systems.knowledge.findKnown(this, out);
    }

    @Override
    public void setBehavior(Behavior<? super P> behavior) {
        requireActive();
        home().lifecycle.swap(this, Require.notNull("behavior", behavior));
    }

    @Override
    public void requireFit(Behavior<? super P> behavior) {
        requireFit(behavior, Collections.emptyList());
    }

    @Override
    public void requireFit(Behavior<? super P> behavior, List<? extends Trait> traits) {
        requireActive();
        home().programs.of(Require.notNull("behavior", behavior)).requireFit(this, Require.notNull("traits", traits));
    }

    @Override
    public void interrupt(String cause) {
        if (!ended) {
            services.commands().queue(DeferredCommands.Kind.INTERRUPT, this, null, Require.notNull("cause", cause));
        }
    }

    @Override
    public boolean wake(Lease lease) {
        return Leases.wakeHolders(this, Require.notNull("lease", lease));
    }

    @Override
    public boolean abort(Lease lease, String cause) {
        Require.notNull("cause", cause);
        boolean held = Leases.doomHolders(this, Require.notNull("lease", lease));
        if (held) {
            services.commands().queue(DeferredCommands.Kind.ABORT, this, lease, cause);
        }
        return held;
    }

    @Override
    public void release() {
        home().lifecycle.end(this, "the agent was released");
    }

    @Override
    public void transferTo(ActorOf<? extends P> other) {
        requireActive();
        home().lifecycle.transfer(this, (ActorHandle<?>) other);
    }

    @Override
    public void thinkEvery(double seconds) {
        requireActive();
        long interval = Math.min(Clock.END, Ticks.of(Require.notNegative("the think interval", seconds)));
        if (interval != thinkInterval) {
            setRhythm(interval, pausedAt);
            home().internals.thinkRateChanged.accept(this);
        }
    }

    @Override
    public void pause() {
        if (!ended && !isPaused()) {
            setRhythm(thinkInterval, services.clock().now);
            mirrorPause(true);
        }
    }

    @Override
    public void resume() {
        if (ended || !isPaused()) {
            return;
        }
        if (services.clock().now > pausedAt) {
            services.schedule().cool(position, pausedAt);
        }
        for (Node node : program == null ? new Node[0] : program.nodes) {
            if (node.leaf && node.runsIn(words)) {
                words[node.header + Node.LAST_TICK] += services.clock().now - pausedAt;
            }
        }
        queue.postpone(services.clock().now - pausedAt);
        services.dispatcher().dropStaleStimuli(this);
        setRhythm(thinkInterval, NOT_PAUSED);
        mirrorPause(false);
    }

    @Override
    public @Nullable Squad squad() {
        return board.squad;
    }

    @Override
    public void setSquad(@Nullable Squad squad) {
        requireActive();
        home().squads.move(this, (SquadState) squad);
    }

    @Override
    public String explain() {
        return Inspector.explain(this, home().access, home().systems.hooks);
    }

    @Override
    public Inspection inspect() {
        return Inspector.inspect(this, home().access, home().systems.hooks);
    }

    @Override
    public void trace(TraceListener listener) {
        requireActive();
        services.tracer().add(listener, this);
    }

    private void requireActive() {
        if (ended) {
            throw new IllegalStateException(
                    "the agent of " + actor + " has ended: it was released, or its actor was removed");
        }
    }

    void mirrorPause(boolean paused) {
        if (body().slot != PoseTable.NONE) {
            home().poses.setPaused(body().slot, paused);
        }
    }

    /** Called when it gets a behavior that is not its actor's first. */
    void noteSwap(Program next) {
        swapped = true;
        tookTwin = home().programs.hasTwinOf(next);
    }

    void moveInto(ActorHandle<?> other) {
        random();
        mirrorPause(body().agent != null && body().agent.isPaused());
        actor = other;
        id = other.id();

        spreadTurns();
        mirrorPause(isPaused());
        services.schedule().mirror(this);
        tagsChanged();
    }

    /** Its actor has just died, or been revived. */
    void deathChanged() {
        if (actor.isDead()) {
            queue.spendSensed();
            if (!services.think().isFocusedOn(this)) {
                interrupt("it died");
            }
        } else if (staysDead()) {
            interrupt("it was revived");
        }
    }

    private boolean staysDead() {
        AgentState<?> outer = services.think().focus(this);
        boolean stays = false;
        for (int i = 0; program != null && i < program.deciders.length; i++) {
            Node node = program.deciders[i];
            stays |= node.runsIn(words) && ((Decider) node.task).staysDead(outer == this);
        }
        services.think().focus(outer);
        return stays;
    }

    @Override
    public void observe(Key key, Runnable action) {
        observers = KeyObserver.with(observers, board.column(key), Require.notNull("action", action));
    }

    @Override
    public void unobserve(Runnable action) {
        observers = KeyObserver.without(observers, action);
    }
}
