package dev.vigil.query;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.internal.util.Require;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stock {@link QueryContext}s. A hostile is always where the agent believes it to be; see {@link Anchors#add(AiActor)}. */
public final class QueryContexts {
    private interface Finder {
        boolean find(Agent<?> agent, BoardView board, Anchors out);
    }

    private static final class Stock extends QueryContext {
        private final double range;
        private final Finder finder;
        private final Key[] keys;

        Stock(String name, Finder finder, Key... keys) {
            this(name, 0, finder, keys);
        }

        Stock(String name, double range, Finder finder, Key... keys) {
            super(name);
            this.range = range;
            this.finder = finder;
            this.keys = keys;
        }

        @Override
        Object settings() {
            return range;
        }

        @Override
        protected void declare(QueryNeeds needs) {
            needs.keys(keys);
        }

        @Override
        protected boolean find(Agent<?> agent, BoardView board, Anchors out) {
            return finder.find(agent, board, out);
        }

        /** Those of one key are equal, so that a query reads the key once however often it is mentioned. */
        @Override
        public boolean equals(@Nullable Object other) {
            return this == other
                    || (keys.length > 0 && other instanceof Stock stock && Arrays.equals(keys, stock.keys));
        }

        @Override
        public int hashCode() {
            return toString().hashCode();
        }
    }

    private static final QueryContext QUERIER = new Stock("querier", (agent, board, out) -> out.add(agent.actor()));

    private static final QueryContext HOSTILES = new Stock("hostiles", (agent, board, out) -> {
        agent.findKnown(out.scratchActors());
        return addAll(agent.actor(), Attitude.HOSTILE, out);
    });

    private QueryContexts() {}

    /** The actor whose agent asks. */
    public static QueryContext querier() {
        return QUERIER;
    }

    /** The actor in a key. The query fails if the key is unset, or holds a hostile that the agent cannot locate. */
    public static QueryContext of(ActorKey key) {
        Finder finder = (agent, board, out) -> {
            AiActor actor = board.get(key);
            return actor != null && out.add(actor);
        };
        return new Stock(Require.notNull("key", key).name(), finder, key);
    }

    /** The point in a key. The query fails if there is none. */
    public static QueryContext of(PointKey key) {
        Finder finder = (agent, board, out) -> {
            boolean known = board.get(key, out.scratch());
            if (known) {
                out.add(out.scratch());
            }
            return known;
        };
        return new Stock(Require.notNull("key", key).name(), finder, key);
    }

    /** Every living hostile that the agent perceives or remembers. There may be none. */
    public static QueryContext hostiles() {
        return HOSTILES;
    }

    /** The other living friends at most {@code range} from the querier, perceived or not. There may be none. */
    public static QueryContext allies(double range) {
        Require.notNegative("the range of allies", range);
        return new Stock("allies", range, (agent, board, out) -> {
            agent.world().findActors(agent.actor().position(out.scratch()), range, out.scratchActors());
            return addAll(agent.actor(), Attitude.FRIENDLY, out);
        });
    }

    private static boolean addAll(AiActor self, Attitude attitude, Anchors out) {
        List<AiActor> found = out.scratchActors();
        for (int i = 0; i < found.size(); i++) {
            AiActor other = found.get(i);
            if (other != self && !other.isDead() && self.attitudeTo(other) == attitude) {
                out.add(other);
            }
        }
        found.clear();
        return true;
    }
}
