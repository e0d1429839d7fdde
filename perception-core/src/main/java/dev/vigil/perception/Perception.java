package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Knowledge;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.hearing.NoiseSettings;
import dev.vigil.perception.internal.report.ProbePass;
import dev.vigil.perception.internal.run.SenseHost;
import dev.vigil.perception.internal.run.SensePipeline;
import dev.vigil.perception.internal.sense.SenseMessages;
import dev.vigil.perception.internal.sense.SenseOptions;
import dev.vigil.perception.internal.sense.SystemLink;
import dev.vigil.perception.internal.sight.AppearanceTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The system that runs senses and keeps memories. Install it with {@link AiWorld.Builder#with}, give agents {@link
 * Sight}, {@link Hearing}, a {@link DamageSense}, a {@link TeamSense} or a {@link CustomSense}, and read what they know
 * from {@link Memory}.
 *
 * <p>With it installed, {@link Agent#perceives} answers from memory, and so does {@link Agent#locate} for hostiles.
 */
public final class Perception extends AiSystem implements Knowledge {
    /** Every sense's {@link Sense#gained} event lies below this one. */
    public static final GameTag GAINED = Sense.GAINED;

    /** Every sense's {@link Sense#lost} event lies below this one. */
    public static final GameTag LOST = Sense.LOST;

    /** Every sense's {@link Sense#expired} event lies below this one. */
    public static final GameTag EXPIRED = Sense.EXPIRED;

    /** Sent when no sense remembers an actor any more, with the actor and where it was last perceived. */
    public static final GameTag FORGOTTEN = SenseMessages.FORGOTTEN;

    private final SenseOptions options;
    private final Vec here = new Vec();
    private @Nullable SensePipeline senses;

    private Perception(Occlusion level) {
        super("perception");
        options = new SenseOptions(level);
    }

    /** Perception in a level that says what blocks sight; {@link Occlusion#NONE} for open ground. */
    public static Perception in(Occlusion level) {
        return new Perception(Require.notNull("level", level));
    }

    /**
     * Lets walls muffle noises. {@code decibels} gets the line from a listener to a noise that it would otherwise hear,
     * never of zero length, and returns how much to subtract: 0 or more, and infinity to silence it.
     */
    public Perception wallLoss(ToDoubleFunction<Sightline> decibels) {
        options.wallLoss = Require.notNull("decibels", decibels);
        return this;
    }

    /**
     * Makes noises travel round corners. {@code distance} is asked as in {@link #wallLoss}, and returns the length of
     * the way, or infinity if there is none. That length counts for both the range and the level.
     */
    public Perception pathDistance(ToDoubleFunction<Sightline> distance) {
        options.pathDistance = Require.notNull("distance", distance);
        return this;
    }

    /**
     * Caps the rays that sight casts in one update; {@link Integer#MAX_VALUE} lifts the cap. A pair of an observer and a
     * target that gets no ray keeps its last result. If the pairs that pass the other tests have {@code n} points to look
     * at between them, each is answered within {@code ceil(n / ceil(rays / 2))} updates, and near ones sooner.
     *
     * @param rays at least 1
     */
    public Perception rayBudget(int rays) {
        options.rayBudget = Require.atLeast("rayBudget", rays, 1);
        return this;
    }

    /**
     * Extends level of detail to sight: an agent that {@linkplain Agent#thinkEvery thinks at a lower rate} looks only in the
     * updates in which it may think, and keeps what it saw in between. Off by default. A restore notes a difference.
     */
    public Perception sightAtThinkRate(boolean on) {
        options.sightAtThinkRate = on;
        return this;
    }

    /**
     * Sets the rule by which a sense of the game's own perceives the actors in its {@link CustomSense#range}. From then on
     * an agent can be given that sense only with a range.
     *
     * @throws IllegalArgumentException if the sense is instant, or an agent has it with no range
     */
    public Perception probe(Sense sense, SenseProbe probe) {
        ProbePass.requireContinuous(CustomSense.requireCustom(sense));
        Require.notNull("probe", probe);
        if (senses != null) {
            senses.probes.requireRanges(sense);
        }
        options.probes.put(sense, probe);
        return this;
    }

    /** Adds a listener for every agent's senses. Listeners are not part of a snapshot. */
    public Perception listen(SenseListener listener) {
        options.listen(Require.notNull("listener", listener));
        return this;
    }

    public void unlisten(SenseListener listener) {
        options.unlisten(listener);
    }

    /** Makes a noise where an actor stands, with that actor as the instigator. An actor that is not placed makes none. */
    public void emit(Noise noise, AiActor instigator) {
        if (own(instigator).isPlaced()) {
            emit(noise, instigator.position(here), instigator);
        }
    }

    /**
     * Makes a noise, which is heard when the senses next run. Safe from any callback.
     *
     * @param at where it sounds, which is where listeners will believe the instigator to be
     * @param instigator who caused it, or null for a noise that every listener hears whatever its attitudes
     */
    public void emit(Noise noise, Vec at, @Nullable AiActor instigator) {
        NoiseSettings settings = Require.notNull("noise", noise).settings;
        AiActor source = instigator == null ? null : own(instigator);
        senses().hearing.emit(settings, place(at), source);
    }

    /** Reports that a sense of the game's own perceives an actor where it stands, with no tag. */
    public void report(Agent<?> observer, Sense sense, AiActor target, double strength) {
        if (own(target).isPlaced()) {
            report(observer, sense, target, target.position(here), strength, null);
        }
    }

    /**
     * Reports a stimulus of a sense of the game's own, which takes effect when the senses next run. It is ignored if
     * the observer lacks the sense, has it switched off, or does not detect the source's attitude. Safe from any
     * callback.
     *
     * @param source whom it comes from, or null
     * @param strength finite, in a unit of the game's choosing
     */
    public void report(
            Agent<?> observer, Sense sense, @Nullable AiActor source, Vec at, double strength, @Nullable GameTag tag) {
        own(observer.actor());
        Vec place = place(at);
        Require.finite("strength", strength);
        senses().reports
                .add(
                        observer,
                        CustomSense.requireCustom(sense),
                        source == null ? null : own(source),
                        place,
                        strength,
                        tag);
    }

    /**
     * Makes a victim sense its attacker, where that stands now, when the senses next run. It does nothing if the victim
     * has no agent or no {@link DamageSense}. Safe from any callback.
     *
     * @param attacker null for a fall or a trap, which is sensed where the victim stands
     * @param amount finite and not negative, in the game's unit
     */
    public void reportDamage(AiActor victim, @Nullable AiActor attacker, double amount) {
        reportDamage(victim, attacker, own(attacker == null ? victim : attacker).position(here), amount, null);
    }

    /**
     * As {@link #reportDamage(AiActor, AiActor, double)}, for a blow that does not give away where the attacker is.
     *
     * @param from where the victim will believe the attacker to be
     * @param tag the kind of damage, or null
     */
    public void reportDamage(
            AiActor victim, @Nullable AiActor attacker, Vec from, double amount, @Nullable GameTag tag) {
        Agent<?> agent = own(victim).agent();
        AiActor source = attacker == null ? null : own(attacker);
        Vec place = place(from);
        Require.notNegative("the amount of damage", amount);
        if (agent != null) {
            senses().reports.add(agent, Sense.DAMAGE, source, place, amount, tag);
        }
    }

    /** Sets the points of an actor that observers look at; null for one point, at each observer's eye height. */
    public void setSilhouette(AiActor actor, @Nullable Silhouette silhouette) {
        if (!own(actor).isRemoved()) {
            appearances().setSilhouette(actor, silhouette == null ? null : silhouette.points);
        }
    }

    /**
     * Scales how fast delayed zones become aware of an actor, for light and stance. Immediate zones ignore it.
     *
     * @param visibility finite and not negative: 1 by default, 0.5 for twice as long, 0 for never
     */
    public void setVisibility(AiActor actor, double visibility) {
        Require.notNegative("visibility", visibility);
        if (!own(actor).isRemoved()) {
            appearances().setVisibility(actor, visibility);
        }
    }

    /** See {@link #setVisibility}. */
    public double visibility(AiActor actor) {
        return appearances().visibility(own(actor));
    }

    /**
     * Hides an actor from sight in one way, or ends that. Other senses are not affected. Those who see it hide remember
     * where it stands at this call. Repeating a call changes nothing, so it can be made in every frame.
     */
    public void setConcealed(AiActor actor, Concealment kind, boolean concealed) {
        Require.notNull("kind", kind);
        if (!own(actor).isRemoved()) {
            appearances().setConcealed(actor, kind, concealed);
        }
    }

    /** See {@link #setConcealed}. */
    public boolean isConcealed(AiActor actor, Concealment kind) {
        return appearances().isConcealed(own(actor), kind);
    }

    /**
     * Tells the caller's faction where it last perceived an actor, and when. Safe from any callback.
     *
     * @return false if it has nothing to tell: it is dead, does not know the actor, or was only told and does not relay
     */
    public boolean alert(Agent<?> caller, AiActor target, Alert alert) {
        own(caller.actor());
        own(target);
        return senses().alerts.raise(caller, target, Require.notNull("alert", alert).settings);
    }

    @Override
    public boolean perceives(Agent<?> agent, AiActor other) {
        return senses().knowledge.perceives(agent, other);
    }

    @Override
    public boolean locate(Agent<?> agent, AiActor other, Vec out) {
        return senses().knowledge.locate(agent, other, out);
    }

    @Override
    public void findKnown(Agent<?> agent, List<AiActor> out) {
        senses().knowledge.findKnown(agent, out);
    }

    @Override
    protected void installed() {
        if (!options.level.fits(world().space())) {
            throw new IllegalArgumentException("the level given to Perception.in does not fit a world of space "
                    + world().space() + ": build both with one Space");
        }
        WorldInternals internals = WorldInternals.of(world());
        if (internals.goesBy(this)) {
            internals.answerForHostiles(senses().knowledge);
        }
    }

    @Override
    protected void sense() {
        senses().update();
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        senses().store.targets.actorRemoved(actor);
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        senses().agentEnded(agent);
    }

    @Override
    protected void agentTransferred(Agent<?> agent) {
        senses().agentTransferred(agent);
    }

    @Override
    protected void tagChanged(AiActor actor, GameTag tag) {
        senses().tagChanged(actor, tag);
    }

    @Override
    protected void factionChanged(AiActor actor) {
        senses().attitudes.note(actor);
    }

    @Override
    protected void attitudesChanged() {
        senses().attitudes.noteAll();
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        senses().display.explain(agent, out);
    }

    @Override
    protected void count(ObjLongConsumer<String> out) {
        out.accept("rays", senses().sight.rays());
    }

    @Override
    protected void draw(DebugDraw draw) {
        senses().display.draw(senses().hearing.latest(), draw);
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        options.declareTo(setup);
    }

    @Override
    protected void save(SnapshotWriter out) {
        senses().snapshot.save(out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        Runnable restore = senses().snapshot.load(in);
        // The kernel drops the attachments, and a handle is to stay the same object.
        List<Memory> handles = new ArrayList<>();
        for (Agent<?> agent : world().agents()) {
            if (attached(agent) instanceof Memory memory) {
                handles.add(memory);
            }
        }
        return () -> {
            handles.removeIf(memory -> !memory.agent().isActive());
            handles.forEach(memory -> attach(memory.agent(), memory));
            restore.run();
        };
    }

    @Override
    protected void clear() {
        senses().clear();
    }

    @Override
    protected void restored() {
        senses().attitudes.restored();
    }

    @Override
    protected void compact() {
        senses().compact();
    }

    Memory memoryOf(Agent<?> agent) {
        if (attached(agent) instanceof Memory memory) {
            return memory;
        }
        Memory memory = new Memory(senses(), agent);
        attach(agent, memory);
        return memory;
    }

    static <T> SystemLink<T> link(Function<SensePipeline, T> part) {
        return new SystemLink<>(
                Perception.class,
                world -> part.apply(world.system(Perception.class).senses()));
    }

    /** Made when first needed, since a system that is installed earlier may already use this one. */
    SensePipeline senses() {
        if (senses == null) {
            SenseHost host = new SenseHost(
                    this::fail,
                    this::turnSeconds,
                    SenseChanged::new,
                    NoiseMissed::new,
                    AlertRaised::new,
                    SenseTrait.CODEC,
                    noise -> noise.settings);
            senses = new SensePipeline(world(), options, host);
        }
        return senses;
    }

    private AppearanceTable appearances() {
        return senses().sight.appearances;
    }

    private AiActor own(AiActor actor) {
        return Require.inWorld("actor", actor, world());
    }

    /** Checks where a stimulus is, and copies it to scratch as this world's space has it. */
    private Vec place(Vec at) {
        if (!Require.notNull("at", at).isFinite()) {
            throw new IllegalArgumentException("the position of a stimulus must be finite, but is " + at);
        }
        return world().space().flatten(here.set(at));
    }
}
