package dev.vigil.combat.internal.token;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.combat.internal.host.SystemAccess;
import dev.vigil.combat.token.AttackToken;

/** See {@link AttackToken#commit}. */
public final class CommitToken extends SharedTask<Object> {
    private final SystemAccess<TokenSupport> tokens;

    public CommitToken(SystemAccess<TokenSupport> tokens) {
        super("commit token");
        this.tokens = tokens;
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        tokens.require(assembly);
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        ClaimTable claims = tokens.in(context.world()).claims();
        boolean committed = claims.commit(context.actor());
        claims.notices.deliver();
        return committed ? Status.SUCCESS : context.fail("it holds no token");
    }
}
