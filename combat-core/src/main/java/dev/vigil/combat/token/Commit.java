package dev.vigil.combat.token;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;

/** See {@link AttackToken#commit}. */
final class Commit extends SharedTask<Object> {
    Commit() {
        super("commit token");
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        assembly.requires(Tokens.class);
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        return context.world().system(Tokens.class).commit(context.actor())
                ? Status.SUCCESS
                : context.fail("it holds no token");
    }
}
