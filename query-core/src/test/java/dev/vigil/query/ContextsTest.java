package dev.vigil.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Key;
import org.junit.jupiter.api.Test;

class ContextsTest {
    private static final ActorKey FOE = Key.actor("foe");

    @Test
    void aQueryReadsAKeyOnceHoweverOftenItIsMentioned() {
        Query query = Query.of("q", QueryGenerators.at(QueryContexts.of(FOE)))
                .score(1, QueryTests.distanceTo(QueryContexts.of(FOE)))
                .score(1, QueryTests.distanceTo(QueryContexts.of(Key.actor("friend"))))
                .score(1, QueryTests.distanceTo(QueryContexts.allies(1)))
                .score(1, QueryTests.distanceTo(QueryContexts.allies(2)));
        assertThat(query.plan.contexts).hasToString("[querier, foe, friend, allies, allies]");
    }
}
