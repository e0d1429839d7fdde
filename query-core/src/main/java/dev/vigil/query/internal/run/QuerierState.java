package dev.vigil.query.internal.run;

import dev.vigil.agent.internal.util.Hashing;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whom a run serves, and how much work its present slice has done. Generators and tests see it as a {@link dev.vigil.query.Querier}. */
public final class QuerierState {
    public final QueryEnvironment environment;

    /** The work of the present slice. */
    public long work;

    /** Tells the present test's rolls from another's. */
    int lane;

    private @Nullable QueryRequest request;
    private double radius;

    QuerierState(QueryEnvironment environment) {
        this.environment = environment;
    }

    /** Starts a slice. */
    void serve(QueryRequest request) {
        this.request = request;
        radius = environment.radiusOf(request.agent());
        work = 0;
    }

    public QueryRequest request() {
        return Objects.requireNonNull(request);
    }

    public double radius() {
        return radius;
    }

    public double roll(int item) {
        return Hashing.unit(Hashing.fold(Hashing.fold(request().seed, lane), item));
    }
}
