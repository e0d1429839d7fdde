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
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Vitals;
import java.util.List;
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
    public static final GameTag FORGOTTEN = GameTag.of("perception.forgotten");

    final Bodies bodies = new Bodies(this);
    Entries entries = Entries.pool();
    Stimuli stimuli = new Stimuli();
    final Roster roster = new Roster(this);
    final Forgetting forgetting = new Forgetting(roster, bodies);
    final Announcer announcer = new Announcer(this);
    final HearingPass hearing = new HearingPass(this);
    final ReportPass custom = new ReportPass(this);
    final ProbePass probes = new ProbePass(this);
    final AlertPass alerts = new AlertPass(this);
    final Allegiances allegiances = new Allegiances();
    Pairs pairs = new Pairs();
    final Stimulus scratch = new Stimulus();
    final Stimulus answer = new Stimulus();
    final Stimulus noise = new Stimulus();
    final Vec here = new Vec();

    private final Occlusion level;
    private final SightPass sight;
    private @Nullable Agent<?> lastBlamed;

    private Perception(Occlusion level) {
        super("perception");
        this.level = level;
        sight = new SightPass(this, level);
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
        hearing.wallLoss = Require.notNull("decibels", decibels);
        return this;
    }

    /**
     * Makes noises travel round corners. {@code distance} is asked as in {@link #wallLoss}, and returns the length of
     * the way, or infinity if there is none. That length counts for both the range and the level.
     */
    public Perception pathDistance(ToDoubleFunction<Sightline> distance) {
        hearing.pathDistance = Require.notNull("distance", distance);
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
        sight.gazes.rays.cap = Require.atLeast("rayBudget", rays, 1);
        roster.invalidate();
        return this;
    }

    /**
     * Extends level of detail to sight: an agent that {@linkplain Agent#thinkEvery thinks at a lower rate} looks only in the
     * updates in which it may think, and keeps what it saw in between. Off by default. A restore notes a difference.
     */
    public Perception sightAtThinkRate(boolean on) {
        sight.gazes.atThinkRate = on;
        roster.invalidate();
        return this;
    }

    double turnOf(Agent<?> agent) {
        return turnSeconds(agent);
    }

    /**
     * Sets the rule by which a sense of the game's own perceives the actors in its {@link CustomSense#range}. From then on
     * an agent can be given that sense only with a range.
     *
     * @throws IllegalArgumentException if the sense is instant, or an agent has it with no range
     */
    public Perception probe(Sense sense, SenseProbe probe) {
        probes.set(CustomSense.requireCustom(sense), Require.notNull("probe", probe));
        return this;
    }

    /** Adds a listener for every agent's senses. Listeners are not part of a snapshot. */
    public Perception listen(SenseListener listener) {
        announcer.listen(Require.notNull("listener", listener));
        return this;
    }

    public void unlisten(SenseListener listener) {
        announcer.unlisten(listener);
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
        GameTag tag = Require.notNull("noise", noise).tag();
        hearing.noises.add(instigator == null ? null : own(instigator), place(at), 0, tag).noise = noise;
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
        queue(observer, CustomSense.requireCustom(sense), source == null ? null : own(source), place, strength, tag);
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
            queue(agent, Sense.DAMAGE, source, place, amount, tag);
        }
    }

    void queue(
            Agent<?> observer, Sense sense, @Nullable AiActor source, Vec at, double strength, @Nullable GameTag tag) {
        Channel channel = attached(observer) instanceof Memory memory ? memory.channel(sense) : null;
        if (channel != null) {
            custom.reports.add(source, at, strength, tag).recipient = channel;
        }
    }

    /** Sets the points of an actor that observers look at; null for one point, at each observer's eye height. */
    public void setSilhouette(AiActor actor, @Nullable Silhouette silhouette) {
        if (!own(actor).isRemoved()) {
            bodies.setSilhouette(enlisted(actor), silhouette);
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
            bodies.appearances.setVisibility(enlisted(actor), visibility);
        }
    }

    /** See {@link #setVisibility}. */
    public double visibility(AiActor actor) {
        return bodies.appearances.visibility(bodyOf(own(actor)));
    }

    /**
     * Hides an actor from sight in one way, or ends that. Other senses are not affected. Those who see it hide remember
     * where it stands at this call. Repeating a call changes nothing, so it can be made in every frame.
     */
    public void setConcealed(AiActor actor, Concealment kind, boolean concealed) {
        Require.notNull("kind", kind);
        if (!own(actor).isRemoved()) {
            bodies.appearances.setConcealed(enlisted(actor), actor, kind, concealed);
        }
    }

    /** See {@link #setConcealed}. */
    public boolean isConcealed(AiActor actor, Concealment kind) {
        Appearance appearance = bodies.appearances.of(bodyOf(own(actor)));
        return appearance != null && appearance.has(kind);
    }

    private int enlisted(AiActor actor) {
        bodies.enlistNew(world().actors());
        return bodyOf(actor);
    }

    /**
     * Tells the caller's faction where it last perceived an actor, and when. Safe from any callback.
     *
     * @return false if it has nothing to tell: it is dead, does not know the actor, or was only told and does not relay
     */
    public boolean alert(Agent<?> caller, AiActor target, Alert alert) {
        own(caller.actor());
        own(target);
        Require.notNull("alert", alert);
        return attached(caller) instanceof Memory memory && alerts.raise(memory, target, alert);
    }

    @Override
    public boolean perceives(Agent<?> agent, AiActor other) {
        return attached(agent) instanceof Memory memory && memory.perceives(other);
    }

    @Override
    public boolean locate(Agent<?> agent, AiActor other, Vec out) {
        return attached(agent) instanceof Memory memory && memory.lastKnownPosition(other, out);
    }

    @Override
    public void findKnown(Agent<?> agent, List<AiActor> out) {
        out.clear();
        if (attached(agent) instanceof Memory memory) {
            memory.find(Recall.KNOWN, out);
        }
    }

    @Override
    protected void installed() {
        if (!level.fits(world().space())) {
            throw new IllegalArgumentException("the level given to Perception.in does not fit a world of space "
                    + world().space() + ": build both with one Space");
        }
        bodies.space = world().space();
    }

    @Override
    protected void sense() {
        long now = world().exactTime();
        lastBlamed = null;
        announcer.hold();
        try {
            bodies.enlistNew(world().actors());
            roster.refresh();
            forgetting.forgetRemoved();
            // Stimuli come before timers, so that an actor is not forgotten in the update in which it is perceived.
            hearing.run(roster, now);
            probes.run(roster);
            custom.run(roster, now);
            alerts.run(now);
            sight.run(roster, world().dt(), now);
            hearing.ears.expire(now);
            forgetting.expire(now);
        } finally {
            announcer.release();
        }
        hearing.reportMissed();
        allegiances.wakeWatches(roster.memories);
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        int body = bodyOf(actor);
        if (body != Bodies.UNKNOWN) {
            bodies.markRemoved(body);
        }
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        if (attached(agent) instanceof Memory memory) {
            memory.discard();
            roster.invalidate();
        }
    }

    @Override
    protected void agentTransferred(Agent<?> agent) {
        if (attached(agent) instanceof Memory memory) {
            attitudesChanged();
            memory.forget(agent.actor());
            memory.deathChanged();
        }
    }

    @Override
    protected void tagChanged(AiActor actor, GameTag tag) {
        allegiances.noteTag(actor, tag);
        Agent<?> agent = actor.agent();
        if (agent != null && tag.is(Vitals.DEAD) && attached(agent) instanceof Memory memory) {
            memory.deathChanged();
        }
    }

    @Override
    protected void factionChanged(AiActor actor) {
        Agent<?> agent = actor.agent();
        Memory own = agent == null ? null : (Memory) attached(agent);
        allegiances.note(actor, own);
        Channel eye = own == null ? null : own.channel(Sense.SIGHT);
        if (eye != null) {
            sight.scene.interests.note(eye);
        }
    }

    @Override
    protected void attitudesChanged() {
        allegiances.noteAll();
        roster.invalidate();
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        if (attached(agent) instanceof Memory memory) {
            Display.explain(memory, out);
        }
    }

    @Override
    protected void count(ObjLongConsumer<String> out) {
        out.accept("rays", sight.lastRays());
    }

    @Override
    protected void draw(DebugDraw draw) {
        for (Memory memory : roster.memories) {
            Display.draw(memory, draw);
        }
        hearing.echoes.draw(hearing.ears, draw);
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        int rays = sight.gazes.rays.cap;
        setup.uses("level", level);
        setup.uses("wallLoss", hearing.wallLoss);
        setup.uses("pathDistance", hearing.pathDistance);
        setup.setting("rayBudget", rays == Integer.MAX_VALUE ? "unlimited" : rays);
        setup.setting("sightAtThinkRate", sight.gazes.atThinkRate);
        probes.declareTo(setup);
    }

    @Override
    protected void save(SnapshotWriter out) {
        PerceptionImage.save(this, world(), out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        PerceptionImage image = new PerceptionImage(this, in);
        return () -> image.apply(world());
    }

    @Override
    protected void clear() {
        roster.clear();
        bodies.clear();
        entries.clear();
        stimuli.clear();
        hearing.noises.dropFirst(hearing.noises.size());
        hearing.echoes.clear();
        hearing.sounds.clear();
        custom.reports.dropFirst(custom.reports.size());
        custom.holding = true;
        alerts.clear();
        allegiances.clear();
    }

    @Override
    protected void restored() {
        roster.memories.forEach(Watch::closeUnclaimed);
    }

    /** What is remembered moves to new pools, since it may lie anywhere in the old ones. */
    @Override
    protected void compact() {
        Stimuli old = stimuli;
        entries = Entries.pool();
        stimuli = new Stimuli();
        pairs = new Pairs();
        for (Memory memory : roster.memories) {
            for (Channel channel : memory.channels) {
                channel.rehouse(old);
            }
        }
        sight.compact();
        announcer.compact();
    }

    Memory memoryOf(Agent<?> agent) {
        Memory memory = existingMemory(agent);
        return memory != null ? memory : adopt(new Memory(this, agent));
    }

    @Nullable
    Memory existingMemory(Agent<?> agent) {
        return (Memory) attached(agent);
    }

    Memory adopt(Memory memory) {
        attach(memory.agent, memory);
        return memory;
    }

    int bodyOf(AiActor actor) {
        return attached(actor) instanceof Integer body ? body : Bodies.UNKNOWN;
    }

    void setBody(AiActor actor, int body) {
        attach(actor, body);
    }

    /**
     * The body under which a channel remembers a stimulus, or {@link Bodies#UNKNOWN} if it ignores the source. What a
     * removed actor caused is still perceived, as coming from nobody.
     */
    int admit(Channel channel, @Nullable AiActor source) {
        return source == null ? Bodies.NOBODY : channel.admit(channel.agent.actor(), source, bodyOf(source));
    }

    /** Moves the last sighting of a body to its hiding place, if it has only just hidden. */
    void showHiding(int body, Stimulus last) {
        Appearance appearance = bodies.appearances.of(body);
        if (appearance != null) {
            appearance.showHiding(last, world().exactTime() - Ticks.of(world().dt()), world().exactTime());
        }
    }

    /** A test that throws for each of an observer's targets crashes that observer once. */
    void blameOnce(Agent<?> agent, String call, Throwable thrown) {
        if (agent != lastBlamed) {
            lastBlamed = agent;
            blame(agent, call, thrown);
        }
    }

    void blame(Agent<?> agent, String call, Throwable thrown) {
        fail(agent, call, thrown);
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
