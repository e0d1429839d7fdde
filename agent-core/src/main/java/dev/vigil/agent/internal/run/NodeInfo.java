package dev.vigil.agent.internal.run;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Child;
import dev.vigil.agent.Key;
import dev.vigil.agent.NodeOutline;
import dev.vigil.agent.Task;
import dev.vigil.agent.internal.spi.NodeView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What is known of a node before it runs. Checks at build time read it, and so does its {@link NodeOutline}. */
public final class NodeInfo implements NodeView {
    public record Link(String trigger, @Nullable Child target, String otherwise) {}

    public final List<Link> links = new ArrayList<>();
    public final List<String> details = new ArrayList<>();
    public final List<Key> writes = new ArrayList<>();
    final List<Key> reads = new ArrayList<>();
    public boolean sequence;
    public boolean neverFails;
    public boolean instant;
    boolean renamed;
    public boolean idle;
    public boolean rolls;
    /** So many of the details only put into words what {@link Assembly#settings} has been told. */
    public int detailsInSettings;

    public String declaredKind = "";

    public @Nullable BooleanSupplier exposure;

    private final Node node;

    NodeInfo(Node node) {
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
        node.program.errors.add(node.program.finding(node, message));
    }

    @Override
    public void finding(String message) {
        node.program.findings.add(node.program.finding(node, message));
    }
}
