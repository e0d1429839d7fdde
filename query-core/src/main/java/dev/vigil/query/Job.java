package dev.vigil.query;

import dev.vigil.agent.Lease;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one running query task holds for one agent: its question, its buffers while it is worked on, and its claims. */
final class Job implements Lease {
    final Question question;
    final Tally last = new Tally();
    final Claim choice = new Claim(false);
    /** A former choice that the agent was still standing in when it was replaced. */
    final Claim vacated = new Claim(true);

    /** Tells it from the agent's other jobs. The task keeps it in a slot. */
    int number;
    /** Whether a question is waiting for its answer. */
    boolean asked;

    /** False after a restore, until the task takes it up. */
    boolean held;

    /** From the pool, and only from the first work on a question until its answer is delivered. */
    @Nullable
    QueryResult result;

    private final Queries system;
    private @Nullable Desk desk;

    Job(Queries system) {
        this.system = system;
        question = new Question(system);
    }

    Desk desk() {
        return Objects.requireNonNull(desk);
    }

    void open(Desk desk, int number) {
        this.desk = desk;
        this.number = number;
        desk.jobs.add(this);
    }

    /** Takes buffers if it has none yet. */
    QueryResult work() {
        if (result == null) {
            QueryResult taken = system.takeResult();
            taken.survey().begin(question);
            result = taken;
        }
        return result;
    }

    /** Ends the present question, answered or not. */
    void endQuestion() {
        asked = false;
        desk().asking.remove(this);
        if (result != null) {
            system.giveBack(result);
            result = null;
        }
    }

    /** Moves its claim to an item, or to nothing. */
    void claim(@Nullable QueryItem item) {
        Claims claims = system.claims;
        double toChoice = choice.distanceToOwner(system.scratch);
        double toVacated = vacated.distanceToOwner(system.scratch);
        boolean stays = item != null && item.actor == null && item.position.equals(choice.point);
        if (!stays && toChoice <= choice.spacing && toChoice <= toVacated) {
            claims.take(vacated, desk().agent, choice.point, null, choice.spacing);
        } else if (toVacated > vacated.spacing) {
            claims.drop(vacated);
        }
        if (item == null) {
            claims.drop(choice);
        } else {
            claims.take(choice, desk().agent, item.position, item.actor, question.query().spacing);
        }
    }

    @Override
    public void release() {
        endQuestion();
        system.claims.drop(choice);
        system.claims.drop(vacated);
        desk().jobs.remove(this);
        desk = null;
        held = false;
        last.clear();
        question.forget();
        system.giveBack(this);
    }

    @Override
    public String describe() {
        return choice.owner != null ? "a claim on " + choice : "a query";
    }

    /** Binds what was loaded to its query, and returns whether it can be of that query. */
    boolean resume(Query query) {
        question.bind(desk().agent, query);
        return (!asked || question.fits(query))
                && last.stagesOf(query) >= 0
                && (result == null || result.survey().resume(question));
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(asked);
        question.save(out);
        last.save(out);
        choice.save(out);
        vacated.save(out);
        out.writeBoolean(result != null);
        if (result != null) {
            result.survey().save(out);
        }
    }

    void load(SnapshotReader in) {
        asked = in.readBoolean();
        question.load(in);
        last.load(in);
        choice.load(in, desk().agent);
        vacated.load(in, desk().agent);
        if (in.readBoolean()) {
            in.require(asked, "run of a query");
            result = system.newResult();
            result.survey().load(in);
        }
    }

    /** Whether it has a question that needs more work. */
    boolean needsWork() {
        return asked && (result == null || !result.survey().isComplete());
    }
}
