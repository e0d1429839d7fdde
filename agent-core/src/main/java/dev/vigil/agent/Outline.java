package dev.vigil.agent;

import dev.vigil.agent.internal.NodeView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What is known of a node before it runs. Checks at build time read it, and so does its {@link NodeOutline}. */
final class Outline implements NodeView {
    record Link(String trigger, @Nullable Child target, String otherwise) {}

    final List<Link> links = new ArrayList<>();
    final List<String> details = new ArrayList<>();
    final List<Key> writes = new ArrayList<>();
    final List<Key> reads = new ArrayList<>();
    boolean sequence;
    boolean neverFails;
    boolean instant;
    boolean renamed;
    boolean idle;
    boolean rolls;
    /** So many of the details only put into words what {@link Assembly#settings} has been told. */
    int detailsInSettings;

    String declaredKind = "";

    @Nullable
    BooleanSupplier exposure;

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
    public boolean isUninterruptible() {
        return node.shieldLimit != 0;
    }

    @Override
    public boolean isIdle() {
        return idle;
    }

    @Override
    public boolean isRenamed() {
        return renamed;
    }

    @Override
    public boolean rolls() {
        return rolls;
    }

    @Override
    public @Nullable BooleanSupplier exposure() {
        return exposure;
    }

    @Override
    public String kind() {
        if (!declaredKind.isEmpty()) {
            return declaredKind;
        }
        int children = children().size();
        return sequence ? "sequence" : children == 0 ? "task" : children == 1 ? "decorator" : "composite";
    }

    @Override
    public void transition(String trigger, @Nullable Child target, String otherwise) {
        links.add(new Link(trigger, target, otherwise));
    }

    @Override
    public void error(String message) {
        node.program.errors.add(new Finding(node, message));
    }

    @Override
    public void finding(String message) {
        node.program.findings.add(new Finding(node, message));
    }
}
