package dev.vigil.agent.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Child;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.Inbox;
import dev.vigil.agent.internal.spi.NodeView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What Vigil's own composites can do with a node beyond its public context. */
final class NodeControls implements DeciderContext {
    private final Node node;
    private final ThinkState think;

    NodeControls(Node node, ThinkState think) {
        this.node = node;
        this.think = think;
    }

    @Override
    public Child child() {
        return node;
    }

    @Override
    public TaskContext<?> context() {
        return node.context;
    }

    @Override
    public void sleepUntilTick(long ticks) {
        node.sleepUntilTick(ticks);
    }

    @Override
    public void wake(Agent<?> agent) {
        node.wake((AgentState<?>) agent);
    }

    @Override
    public @Nullable String lastFailure() {
        return think.failure;
    }

    @Override
    public void abort(Agent<?> given, String cause) {
        AgentState<?> agent = (AgentState<?>) given;
        if (agent.program == node.program && node.runsIn(agent.words)) {
            node.services.executor().abort(agent, node, cause);
        }
    }

    @Override
    public Inbox newInbox() {
        return new DeciderInbox(node);
    }

    @Override
    public NodeView view() {
        return node.outline;
    }

    @Override
    public boolean isResuming() {
        return think.resuming;
    }

    @Override
    public DeciderContext parent() {
        return Objects.requireNonNull(node.parent).controls;
    }

    @Override
    public void offer(@Nullable AiEvent event) {
        if (think.offered != event) {
            think.offered = event;
        }
    }

    @Override
    public void keep(Child holder, int label, @Nullable AiEvent event) {
        node.services.links().leases().keep(node.agent(), (Node) holder, label, (Event) event);
    }

    @Override
    public @Nullable AiEvent kept(Child holder, int label) {
        return Leases.kept(node.agent(), (Node) holder, label);
    }

    @Override
    public long enteredAt(Child running) {
        return ((Node) running).enteredAt();
    }

    @Override
    public boolean isYielding() {
        return think.yieldsBelow(node);
    }

    @Override
    public long thinkNumber() {
        return think.number;
    }
}
