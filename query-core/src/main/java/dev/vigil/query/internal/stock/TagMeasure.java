package dev.vigil.query.internal.stock;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryTest;

/** See {@link dev.vigil.query.QueryTests#tagged}. */
public final class TagMeasure extends QueryTest {
    private final GameTag tag;

    public TagMeasure(GameTag tag) {
        super("has tag " + Require.notNull("tag", tag), QueryContexts.querier(), CHEAP);
        this.tag = tag;
    }

    @Override
    protected boolean isYesOrNo() {
        return true;
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        AiActor actor = item.actor();
        return actor != null && actor.hasTag(tag) ? 1 : 0;
    }
}
