package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.Walk;
import dev.vigil.query.internal.run.QuerierState;
import dev.vigil.query.internal.run.QueryEnvironment;
import java.util.ArrayList;
import java.util.List;

/** What a generator or a test may ask. It is valid only during the call that it was passed to. */
public final class Querier {
    private final Vec scratch = new Vec();
    private final List<AiActor> scratchActors = new ArrayList<>();
    private final Sightline line = new Sightline();
    private final PathRequest request = new PathRequest();
    private final NavPath path = new NavPath();
    private final QuerierState state;
    private final QueryEnvironment environment;
    private final Space space;

    Querier(QuerierState state) {
        this.state = state;
        environment = state.environment;
        space = environment.space();
    }

    public Agent<?> agent() {
        return state.request().agent();
    }

    /** The agent's pawn, which must be of this class. Declare that with {@link QueryNeeds#pawn}. */
    public <P> P pawn(Class<P> type) {
        return agent().actor().as(type).pawn();
    }

    public Space space() {
        return space;
    }

    /** The radius of the agent's {@link Walk}, or 0 if it has none. */
    public double radius() {
        return state.radius();
    }

    /** The entries of a context that was {@linkplain QueryNeeds#context declared}. The querier's always is. */
    public Anchors anchors(QueryContext context) {
        return state.request().entries(context).handle;
    }

    /**
     * Copies an actor's position into {@code out}: for a hostile where the agent believes it to be, and for anyone else
     * where it is. Returns false if there is none.
     */
    public boolean locate(AiActor actor, Vec out) {
        return agent().locate(actor, out);
    }

    /** The height of the eyes that {@link Queries#eyeHeight} set. */
    public double eyeHeight() {
        return environment.eyeHeight;
    }

    /** A line to aim and pass to {@link #isBlocked}. */
    public Sightline sightline() {
        return line;
    }

    /** Whether something lies on the line. One of no length is clear. */
    public boolean isBlocked(Sightline line) {
        Vec from = line.from();
        Vec to = line.to();
        return (from.x != to.x || from.y != to.y || from.z != to.z)
                && environment.requireOcclusion().blocks(line);
    }

    public Navigator navigator() {
        return environment.requireNavigator();
    }

    /** Whether a body of the agent's radius can walk from one point to the other. */
    public boolean isReachable(Vec from, Vec to) {
        return navigator().isReachable(request.between(from, to).radius(radius()));
    }

    /** The length of that walk, or NaN if there is no way. The search counts as work. */
    public double pathLength(Vec from, Vec to) {
        navigator().findPath(request.between(from, to).radius(radius()), path.clear());
        addWork(path.work());
        return path.isComplete() ? path.length() : Double.NaN;
    }

    /** From 0 inclusive to 1 exclusive: a hash of the seed, the agent, the query, the time of asking, the test and the item. */
    public double roll(QueryItem item) {
        return state.roll(item.index);
    }

    /** Counts work, 0 or more, beyond a test's stated cost or a generator's one unit an item. */
    public void addWork(int units) {
        state.work += Require.atLeast("work", units, 0);
    }

    /** A vector to work in, so that a shared generator or test need not allocate. */
    public Vec scratch() {
        return scratch;
    }

    /** A list to work in, likewise. */
    public List<AiActor> scratchActors() {
        return scratchActors;
    }
}
