package dev.vigil.query;

import java.util.Arrays;

/** The items of several generators, in their order. */
final class JoinedGenerator extends QueryGenerator {
    private final QueryGenerator[] parts;

    JoinedGenerator(QueryGenerator[] parts) {
        super(
                "joined",
                QueryContexts.querier(),
                Arrays.stream(parts).mapToDouble(part -> part.count).sum());
        this.parts = parts;
    }

    @Override
    protected void declare(QueryNeeds needs) {
        for (QueryGenerator part : parts) {
            part.declareAll(needs);
        }
    }

    @Override
    protected boolean givesActors() {
        for (QueryGenerator part : parts) {
            if (!part.givesActors()) {
                return false;
            }
        }
        return true;
    }

    @Override
    protected void generate(Querier querier, Anchor around, QueryItems out) {
        for (QueryGenerator part : parts) {
            part.generateAll(querier, out);
        }
    }

    @Override
    Object settings() {
        return Arrays.stream(parts).map(QueryGenerator::settings).toArray();
    }
}
