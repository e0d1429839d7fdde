package dev.vigil.agent;

import dev.vigil.agent.internal.NodeView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of a node before it runs. Only checks at build time read it. */
final class Outline implements NodeView {
    final List<Key> writes = new ArrayList<>();
    final List<Key> reads = new ArrayList<>();
    boolean sequence;
    boolean neverFails;
    boolean instant;
    boolean renamed;

    private final Node node;

    Outline(Node node) {
        this.node = node;
    }

    @Override
    public Child child() {
        return node;
    }

    @Override
    public Task<?> task() {
        return node.task;
    }

    @Override
    public @Nullable NodeView parent() {
        return node.parent == null ? null : node.parent.outline;
    }

    @Override
    public List<NodeView> children() {
        List<NodeView> children = new ArrayList<>();
        node.groups.forEach(group -> Arrays.stream(group).forEach(child -> children.add(child.outline)));
        return children;
    }

    @Override
    public List<Key> writes() {
        return writes;
    }

    @Override
    public List<Key> reads() {
        return reads;
    }

    @Override
    public boolean isSequence() {
        return sequence;
    }

    @Override
    public boolean neverFails() {
        return neverFails;
    }

    @Override
    public boolean isInstant() {
        return instant;
    }

    @Override
    public boolean isRenamed() {
        return renamed;
    }

    @Override
    public void error(String message) {
        node.program.errors.add(new Finding(node.path(), message));
    }

    @Override
    public void finding(String message) {
        node.program.findings.add(new Finding(node.path(), message));
    }
}
