package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A pawn that leaves the world is stopped first, and then left alone. */
class MoverStopTest {
    private static final Behavior<Object> GO = Move.to(new Vec(50, 0));

    private final Set<Cart> destroyed = new HashSet<>();
    private Consumer<Cart> inMover = cart -> {};
    private final Scene scene = new Scene(Movement.on(Navigator.open(Space.XY)).mover(Cart.class, (cart, motion) -> {
        assertThat(destroyed).doesNotContain(cart);
        inMover.accept(cart);
        Cart.MOVER.move(cart, motion);
    }));
    private final Cart cart = new Cart(0, 0);

    private ActorOf<Cart> add(Cart pawn) {
        return scene.world.add(pawn, Cart.POSE, Scene.FOLK);
    }

    private void destroy(AiActor actor) {
        actor.remove();
        Cart pawn = (Cart) actor.pawn();
        assertThat(pawn.wanted).isEqualTo(new Vec());
        destroyed.add(pawn);
    }

    private void inATask(Runnable action) {
        scene.test.step(2);
        assertThat(cart.wanted.length()).isPositive();
        scene.actor(9, 9).possess(Scene.thenIdle(Behaviors.action("act", context -> action.run())));
        scene.test.step(3);
        assertThat(destroyed).containsExactly(cart);
    }

    @Test
    void aWalkerIsStoppedBeforeRemoveReturns() {
        AiActor actor = add(cart).possess(GO, Scene.WALK).actor();
        inATask(() -> destroy(actor));
    }

    @Test
    void soIsOneThatWasReleasedJustBefore() {
        Agent<Cart> agent = add(cart).possess(GO, Scene.WALK);
        inATask(() -> {
            agent.release();
            destroy(agent.actor());
        });
    }

    @Test
    void soIsOneThatIsBeingPushed() {
        AiActor actor = add(cart);
        scene.movement.push(actor, new Vec(5, 0), 5);
        inATask(() -> destroy(actor));
    }

    @Test
    void aMoverCanRemoveAnotherActorAndStillGetsItsOwnOrders() {
        add(cart).possess(GO, Scene.WALK);
        AiActor victim = add(new Cart(0, 9)).possess(GO, Scene.WALK).actor();
        scene.test.step(2);
        inMover = moved -> {
            if (moved == cart && !victim.isRemoved()) {
                destroy(victim);
            }
        };
        scene.test.step();
        assertThat(victim.isRemoved()).isTrue();
        assertThat(cart.wanted).isEqualTo(new Vec(2, 0));
    }

    @Test
    void aMoverThatRemovesItsOwnActorLeavesItStanding() {
        AiActor actor = add(cart).possess(GO, Scene.WALK).actor();
        scene.test.step(2);
        inMover = moved -> actor.remove();
        scene.test.step();
        assertThat(cart.wanted).isEqualTo(new Vec());
    }

    @Test
    void thePoseOfARemovedPawnIsNotWritten() {
        Vec pawn = new Vec();
        AiActor actor = scene.world.add(
                pawn,
                PoseAccess.<Vec>of((at, pose) -> pose.position.set(at), (at, pose) -> at.set(pose.position)),
                Scene.FOLK);
        actor.remove();
        actor.setPose(new Pose().at(3, 3));
        assertThat(pawn).isEqualTo(new Vec());
    }

    @Test
    void aRollbackStopsThoseThatItDropsAndThoseThatStoodButNotThoseThatWalked() {
        Cart stood = new Cart(0, 9);
        Cart late = new Cart(0, 18);
        Cart pushed = new Cart(0, 27);
        add(cart).possess(GO, Scene.WALK);
        ActorOf<Cart> sleeper = add(stood);
        byte[] snapshot = scene.test.step(2).world().save();
        sleeper.possess(GO, Scene.WALK);
        add(late).possess(GO, Scene.WALK);
        scene.movement.push(add(pushed), new Vec(5, 0), 5);
        scene.test.step(2);
        assertThat(List.of(stood, late, pushed)).allMatch(other -> other.wanted.length() > 0);
        scene.world.restore(snapshot);
        assertThat(List.of(stood, late, pushed)).allMatch(other -> other.wanted.length() == 0);
        assertThat(cart.wanted).isEqualTo(new Vec(2, 0));
    }

    @Test
    void aPawnThatARestoreReplacesIsStopped() {
        add(cart).possess(GO, Scene.WALK);
        byte[] snapshot = scene.test.step(2).world().save();
        scene.world.restore(snapshot, new RestoreOptions().pawns(Cart.POSE, id -> new Cart(0, 0)));
        assertThat(cart.wanted).isEqualTo(new Vec());
    }
}
