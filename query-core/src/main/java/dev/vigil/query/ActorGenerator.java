package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.Vitals;
import dev.vigil.agent.internal.util.Require;
import java.util.List;

/** Makes an item of each actor that fits, other than the querier and the dead. Made by {@link QueryGenerators}. Each setting returns a copy. */
public final class ActorGenerator extends QueryGenerator {
    enum Source {
        NEARBY,
        NEARBY_EVEN_IF_UNKNOWN,
        KNOWN,
        PERCEIVED
    }

    private interface Fit {
        boolean test(AiActor self, AiActor other);
    }

    private final QueryContext center;
    private final double radius;
    private final Source source;
    private final Fit fit;
    private final boolean wantsDead;
    /** What {@link #fit} was made of. */
    private final Object[] filters;

    ActorGenerator(QueryContext center, double radius, Source source) {
        this(center, radius, source, (self, other) -> other != self, false);
    }

    private ActorGenerator(
            QueryContext center, double radius, Source source, Fit fit, boolean wantsDead, Object... filters) {
        super("actors", center);
        this.center = center;
        this.radius = radius;
        this.source = source;
        this.fit = fit;
        this.wantsDead = wantsDead;
        this.filters = filters;
    }

    /** Only actors whose pawn is of this class. */
    public ActorGenerator ofClass(Class<?> pawns) {
        Require.notNull("pawns", pawns);
        return and(pawns, (self, other) -> pawns.isInstance(other.pawn()));
    }

    /** Only actors that have this tag, or one below it. The tag {@code dead} finds corpses. */
    public ActorGenerator tagged(GameTag tag) {
        Require.notNull("tag", tag);
        ActorGenerator narrowed = and(tag, (self, other) -> other.hasTag(tag));
        return tag.is(Vitals.DEAD) ? narrowed.evenIfDead() : narrowed;
    }

    /** Only actors toward which the querier has this attitude. */
    public ActorGenerator only(Attitude attitude) {
        Require.notNull("attitude", attitude);
        return and(attitude, (self, other) -> self.attitudeTo(other) == attitude);
    }

    /** Has {@link QueryGenerators#actors} find hostiles at their true positions too, whatever the agent knows. */
    public ActorGenerator evenIfUnknown() {
        if (source == Source.KNOWN || source == Source.PERCEIVED) {
            throw new IllegalStateException(
                    "evenIfUnknown() goes with QueryGenerators.actors, not with known or perceived");
        }
        return new ActorGenerator(center, radius, Source.NEARBY_EVEN_IF_UNKNOWN, fit, wantsDead, filters);
    }

    /** Finds the dead as well as the living. */
    public ActorGenerator evenIfDead() {
        return new ActorGenerator(center, radius, source, fit, true, filters);
    }

    private boolean fits(AiActor self, AiActor other) {
        return (wantsDead || !other.isDead()) && fit.test(self, other);
    }

    private static boolean isHostile(Agent<?> agent, AiActor other) {
        return agent.actor().attitudeTo(other) == Attitude.HOSTILE;
    }

    private ActorGenerator and(Object filter, Fit more) {
        return new ActorGenerator(
                center,
                radius,
                source,
                (self, other) -> fit.test(self, other) && more.test(self, other),
                wantsDead,
                filters,
                filter);
    }

    @Override
    Object settings() {
        return new Object[] {radius, source, wantsDead, filters};
    }

    @Override
    protected boolean givesActors() {
        return true;
    }

    @Override
    protected void generate(Querier querier, Anchor around, QueryItems out) {
        if (source == Source.NEARBY || source == Source.NEARBY_EVEN_IF_UNKNOWN) {
            addAsTheyAre(querier, around, out);
        }
        if (source != Source.NEARBY_EVEN_IF_UNKNOWN) {
            addAsKnown(querier, around, out);
        }
        querier.scratchActors().clear();
    }

    private void addAsTheyAre(Querier querier, Anchor around, QueryItems out) {
        Agent<?> agent = querier.agent();
        List<AiActor> found = querier.scratchActors();
        agent.world().findActors(around.position(), radius, found);
        querier.addWork(found.size());
        for (int i = 0; i < found.size(); i++) {
            AiActor other = found.get(i);
            if (fits(agent.actor(), other) && !(source == Source.NEARBY && isHostile(agent, other))) {
                out.add(other, other.position(querier.scratch()));
            }
        }
    }

    private void addAsKnown(Querier querier, Anchor around, QueryItems out) {
        Agent<?> agent = querier.agent();
        List<AiActor> found = querier.scratchActors();
        Vec at = querier.scratch();
        agent.findKnown(found);
        querier.addWork(found.size());
        for (int i = 0; i < found.size(); i++) {
            AiActor other = found.get(i);
            boolean wanted = source == Source.NEARBY
                    ? isHostile(agent, other)
                    : source == Source.KNOWN || agent.perceives(other);
            if (wanted
                    && fits(agent.actor(), other)
                    && querier.locate(other, at)
                    && at.distanceTo(around.position()) <= radius) {
                out.add(other, at);
            }
        }
    }
}
