package dev.vigil.bt.internal.node;

import dev.vigil.agent.internal.spi.NodeView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the checks at build time can know of one of this module's running nodes. By default it is as its children are. */
public interface NodeTraits {
    /** The composites that a mistake is reported differently under. */
    enum Shape {
        PARALLEL,
        SHUFFLED_SEQUENCE,
        SERVICE,
        OTHER
    }

    default Shape shape() {
        return Shape.OTHER;
    }

    default boolean neverFails(List<NodeView> children) {
        return children.stream().allMatch(Nodes::neverFails);
    }

    /** Whether it always ends in the update in which it is entered. */
    default boolean isInstant(List<NodeView> children) {
        return children.stream().allMatch(Nodes::isInstant);
    }

    /** The child through which a lower-priority abort reaches up, if any. */
    default @Nullable NodeView passage(List<NodeView> children) {
        return children.size() == 1 ? children.get(0) : null;
    }
}
