package dev.vigil.combat.internal.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.combat.internal.host.SystemAccess;
import dev.vigil.combat.token.AttackToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** See {@link AttackToken#run}. */
public final class WithToken<P> extends Behavior<P> {
    private static final double RETRY_SECONDS = 0.5;

    private final SystemAccess<TokenSupport> tokens;
    private final RequestSpec token;
    private final Behavior<? super P> attack;
    private final @Nullable Behavior<? super P> whileWaiting;

    public WithToken(
            SystemAccess<TokenSupport> tokens,
            RequestSpec token,
            Behavior<? super P> attack,
            @Nullable Behavior<? super P> whileWaiting) {
        super("with " + token.pool() + " token");
        this.tokens = tokens;
        this.token = token;
        this.attack = attack;
        this.whileWaiting = whileWaiting;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        tokens.require(assembly);
        assembly.settings(token.cost(), token.longestWait());
        assembly.requires(
                agent -> poolOf(agent) != null, "the token pool '" + token.pool() + "': pass it to Tokens.of");
        if (token.target() != null) {
            assembly.uses(token.target());
        } else {
            assembly.requires(
                    agent -> !Objects.requireNonNull(poolOf(agent)).rules.perTarget,
                    "a target, since '" + token.pool() + "' has tokens for each: pass a key to AttackToken.of");
        }
        return new Run(assembly);
    }

    private @Nullable PoolState poolOf(Agent<?> agent) {
        return tokens.in(agent.world()).claims().ledgers.findPool(token.pool());
    }

    private final class Run implements Task<P> {
        private final Child body;
        private final @Nullable Child pastime;
        private final Slot.OfLong ticket;
        private final Slot.Timer retry;

        Run(Assembly<P> assembly) {
            List<Behavior<? super P>> behaviors = new ArrayList<>();
            behaviors.add(attack);
            if (whileWaiting != null) {
                behaviors.add(whileWaiting);
            }
            List<Child> children = assembly.alternatives(behaviors);
            body = children.get(0);
            pastime = whileWaiting == null ? null : children.get(1);
            ticket = assembly.perRun().longSlot();
            retry = assembly.perRun().timer();
        }

        @Override
        public Status tick(TaskContext<P> context) {
            ClaimTable claims = tokens.in(context.world()).claims();
            // A resumed think has ticked its leaf already, and what that leaf did is news for the next one.
            boolean looks = !DeciderContext.of(context).isResuming();
            String problem = looks ? review(context, claims) : null;
            if (problem != null) {
                body.exit(ExitReason.ABORTED, problem);
                if (pastime != null) {
                    pastime.exit(ExitReason.ABORTED, problem);
                }
                return context.fail(problem);
            }
            if (token.target() != null) {
                context.sleepUntilChanged(token.target());
            }
            if (!body.isRunning() && !(looks && holds(context, claims) && endPastime())) {
                return passTime(context);
            }
            Status status = body.tick();
            return status == Status.RUNNING ? context.sleep() : status;
        }

        /** Keeps the request up to date, and returns the reason to fail now, if there is one. */
        private @Nullable String review(TaskContext<P> context, ClaimTable claims) {
            AiActor target = token.target() == null ? null : context.get(token.target());
            if (ticket.get(context) == 0) {
                return ask(context, claims, target, claims.now());
            }
            Claim claim = claims.byTicket(context.actor(), ticket.get(context));
            if (claim == null) {
                return "its token was not in the snapshot";
            }
            if (!claim.isLive()) {
                return (claim.isIn(claims.cut) && body.isRunning()) || mayInterrupt() ? claim.cause : null;
            }
            if (claim.target != target && body.isRunning()) {
                return mayInterrupt() ? ClaimTable.TARGET_CHANGED : null;
            }
            if (claim.target != target) {
                long askedAt = claim.askedAt;
                claim.cause = ClaimTable.TARGET_CHANGED;
                context.release(claim);
                return ask(context, claims, target, askedAt);
            }
            return !claim.isHeld() && claims.now() >= deadline(context) && mayInterrupt()
                    ? "it waited too long for a token"
                    : null;
        }

        private @Nullable String ask(
                TaskContext<P> context, ClaimTable claims, @Nullable AiActor target, long askedAt) {
            PoolState pool = claims.ledgers.pool(token.pool());
            if (target == null ? token.target() != null : target.isRemoved()) {
                return "it has no target";
            }
            String refusal = TokenRequests.whyNot(context.actor(), target);
            if (refusal != null) {
                return refusal;
            }
            if (claims.live(context.actor(), pool) != null) {
                return "it already has a request in this pool";
            }
            if (token.cost() > claims.ledgers.capacity(pool, target)) {
                return ClaimTable.TOO_COSTLY;
            }
            ticket.set(context, ++claims.lastTicket);
            takeUp(context, claims.ask(context.actor(), pool, target, token.cost(), askedAt, claims.lastTicket));
            return null;
        }

        private void takeUp(TaskContext<P> context, Claim claim) {

            claim.agent = context.agent();
            claim.body = DeciderContext.of(body);
            context.hold(claim);
        }

        private boolean holds(TaskContext<P> context, ClaimTable claims) {
            Claim claim = claims.byTicket(context.actor(), ticket.get(context));
            return claim != null && claim.isHeld();
        }

        private boolean mayInterrupt() {
            return body.mayInterrupt() && (pastime == null || pastime.mayInterrupt());
        }

        private boolean endPastime() {
            if (pastime != null && pastime.mayInterrupt()) {
                pastime.exit(ExitReason.ABORTED, "the token came");
            }
            return pastime == null || !pastime.isRunning();
        }

        private Status passTime(TaskContext<P> context) {
            if (pastime != null && (pastime.isRunning() || !retry.isStarted(context) || retry.isDue(context))) {
                retry.reset(context);
                Status status = pastime.tick();
                if (status == Status.SUCCESS) {
                    context.sleep(0);
                } else if (status == Status.FAILURE) {
                    retry.start(context, RETRY_SECONDS);
                }
            }
            if (retry.isStarted(context)) {
                retry.sleep(context);
            }
            DeciderContext.of(context).sleepUntilTick(deadline(context));
            return Status.RUNNING;
        }

        private long deadline(TaskContext<P> context) {
            return Ticks.after(
                    DeciderContext.of(context)
                            .enteredAt(DeciderContext.of(context).child()),
                    token.longestWait());
        }

        @Override
        public void explainChild(TaskContext<P> context, Child child, Explanation out) {
            ClaimTable claims = tokens.in(context.world()).claims();
            Claim claim = claims.byTicket(context.actor(), ticket.get(context));
            if (claim == null || !claim.isLive()) {
                out.line("it has no request for a token" + (claim == null ? "" : ": " + claim.cause));
            } else if (child == body) {
                out.line((claim.isHeld() ? "it has its " : "it waits for a ")
                        + tokens.in(context.world()).view().describe(claim, out));
            } else {
                out.line(claim.isHeld() ? "the token has come" : "it passes the time until the token comes");
            }
        }

        @Override
        public void restored(TaskContext<P> context) {
            Claim claim = tokens.in(context.world()).claims().byTicket(context.actor(), ticket.get(context));
            if (claim != null) {
                takeUp(context, claim);
            }
        }
    }
}
