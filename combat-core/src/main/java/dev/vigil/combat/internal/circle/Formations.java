package dev.vigil.combat.internal.circle;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.combat.internal.store.DueList;
import dev.vigil.combat.internal.store.Recycler;
import dev.vigil.combat.internal.store.SlotMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every circle of a world and every claim on one. A circle opens with its first claim, and closes with its last. */
public final class Formations {
    final RingLayout layout;
    /** In the order in which they opened. */
    final DueList<Formation> open = new DueList<>();

    private final AiWorld world;

    private final SlotMap<Formation> byTarget = new SlotMap<>();
    private final SlotMap<SectorClaim> byActor = new SlotMap<>();
    private final Recycler<Formation> spareFormations;
    private final Recycler<SectorClaim> spareClaims = new Recycler<>(() -> new SectorClaim(this), SectorClaim::wipe);

    public Formations(AiWorld world, RingLayout layout) {
        this.world = world;
        this.layout = layout;

        spareFormations = new Recycler<>(() -> new Formation(layout), Formation::wipe);
    }

    /** Why the actor cannot stand around the target, or null if it can. */
    public static @Nullable String whyNot(AiActor actor, AiActor target) {
        if (actor.isRemoved() || actor.isDead()) {
            return "it is dead";
        }
        if (target.isRemoved() || target.isDead()) {
            return "its target is dead";
        }
        return actor == target ? "it is its own target" : null;
    }

    public @Nullable SectorClaim find(AiActor actor) {
        return byActor.get(actor);
    }

    /** The actor's claim. A new one must at once {@link #join} a circle, or be taken up by a task. */
    public SectorClaim claimOf(AiActor actor) {
        SectorClaim claim = find(actor);
        if (claim == null) {
            claim = spareClaims.take();
            claim.actor = actor;
            byActor.put(actor, claim);
        }
        return claim;
    }

    /** Returns false if the claim is on this circle and ring already. */
    public boolean join(SectorClaim claim, AiActor target, int firstRing) {
        if (claim.formation != null && claim.formation.target == target && claim.firstRing == firstRing) {
            return false;
        }
        detach(claim);
        Formation formation = byTarget.get(target);
        if (formation == null) {
            formation = spareFormations.take();
            formation.target = target;
            add(formation);
        }
        formation.claims.add(claim);
        formation.joined = true;
        formation.wake();
        claim.formation = formation;
        claim.firstRing = firstRing;
        claim.since = world.exactTime();
        return true;
    }

    /** Opens a circle, with the claims that a restore has put in it. */
    void add(Formation formation) {
        open.add(formation);
        byTarget.put(formation.target(), formation);
        for (SectorClaim claim = formation.claims.first(); claim != null; claim = claim.next()) {
            byActor.put(claim.actor(), claim);
        }
    }

    /** Gives up the actor's place, if it has one, and tells its task. */
    public void release(AiActor actor) {
        SectorClaim claim = find(actor);
        if (claim != null && claim.formation != null) {
            evict(claim);
        }
    }

    private void evict(SectorClaim claim) {
        leave(claim);
        claim.wake();
    }

    public void releaseAround(AiActor target) {
        for (Formation formation; (formation = byTarget.get(target)) != null; ) {
            evict(Objects.requireNonNull(formation.claims.last()));
        }
    }

    /** Takes a claim out of its circle. It ends, unless a task still holds it. */
    void leave(SectorClaim claim) {
        detach(claim);
        if (claim.task == null) {
            claim.ofTask = false;
            byActor.put(claim.actor(), null);
            spareClaims.giveBack(claim);
        }
    }

    private void detach(SectorClaim claim) {
        Formation formation = claim.formation;
        if (formation == null) {
            return;
        }
        formation.vacate(claim);
        claim.unlink();
        claim.formation = null;
        if (formation.claims.isEmpty()) {
            open.remove(formation);
            byTarget.put(formation.target(), null);
            spareFormations.giveBack(formation);
        }
    }

    void beginReviews() {
        open.pack();
        spareFormations.startHolding();
        spareClaims.startHolding();
    }

    void endReviews() {
        spareFormations.stopHolding();
        spareClaims.stopHolding();
    }

    /** After a restore, ends the claims that no task has taken up again. */
    public void dropOrphans() {
        for (Formation formation : open.toList()) {
            for (SectorClaim claim : formation.claims.toList()) {
                if (claim.ofTask && claim.task == null) {
                    leave(claim);
                }
            }
        }
    }

    public void clear() {
        open.clear();
        byTarget.clear();
        byActor.clear();
        compact();
    }

    public void compact() {
        open.pack();
        open.compact();
        byTarget.compact();
        byActor.compact();
        spareFormations.clear();
        spareClaims.clear();
    }
}
