package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.ScoreSheet;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The fighters in a snapshot, in order of enlistment. */
public final class FighterSnapshot {
    private final FighterRoster roster;
    private final TrailTable trails;
    private final LastChoices choices;
    private final AbilityRunner runner;

    public FighterSnapshot(FighterRoster roster, TrailTable trails, LastChoices choices, AbilityRunner runner) {
        this.roster = roster;
        this.trails = trails;
        this.choices = choices;
        this.runner = runner;
    }

    public void save(SnapshotWriter out, SpecWriter specs) {
        ScoreSheet sheet = new ScoreSheet();
        out.writeInt(roster.size());
        for (FighterState fighter : roster.toList()) {
            out.writeActor(fighter.actor);
            specs.fighters.write(fighter.kind);
            for (AttributeValue value : fighter.attributes) {
                value.save(out);
            }
            out.writeBoolean(fighter.dead);
            Agent<?> agent = fighter.actor.agent();
            out.writeBoolean(agent == null || agent == fighter.informed);
            Cooldowns.save(fighter, out, specs);
            trails.save(fighter, out);
            Staggers.save(fighter, out, specs);
            ActiveEffects.save(fighter, out, specs);
            out.writeLong(fighter.uses);
            out.writeLong(fighter.completed);
            out.writeBoolean(fighter.use != null);
            if (fighter.use != null) {
                fighter.use.save(out, specs);
            }
            choices.read(fighter, sheet).save(out, specs);
        }
    }

    /** Changes nothing, and returns what puts the fighters in place. */
    public Runnable load(SnapshotReader in, SpecReader specs) {
        List<Runnable> steps = new ArrayList<>();
        Set<AiActor> seen = new HashSet<>();
        for (int count = in.readCount(); count > 0; count--) {
            AiActor actor = CheckedReads.actor(in);
            in.require(seen.add(actor), "fighter");
            steps.add(load(new FighterState(actor, specs.fighters.read()), in, specs));
        }
        return () -> steps.forEach(Runnable::run);
    }

    private Runnable load(FighterState fighter, SnapshotReader in, SpecReader specs) {
        fighter.become(fighter.kind, in.exactTime());
        for (AttributeValue value : fighter.attributes) {
            value.load(in);
        }
        fighter.dead = in.readBoolean();
        boolean informed = in.readBoolean();
        Cooldowns.load(fighter, in, specs);
        Runnable trail = trails.load(fighter, in);
        Staggers.load(fighter, in, specs);
        ActiveEffects.load(fighter, in, specs);
        fighter.uses = CheckedReads.counter(in, "number of uses");
        fighter.completed = in.readLong();
        in.require(fighter.completed >= 0 && fighter.completed <= fighter.uses, "number of uses");
        fighter.use = in.readBoolean() ? AbilityInstance.load(in, specs, fighter.actor) : null;
        ScoreSheet choice = ScoreSheet.load(in, specs);
        return () -> {
            // Only a damaged snapshot has such a fighter, and that cannot be told before the actors are restored.
            if (fighter.actor.isRemoved()) {
                return;
            }
            fighter.informed = informed ? fighter.actor.agent() : null;
            roster.add(fighter);
            runner.adopt(fighter);
            choices.keep(fighter, choice);
            trail.run();
        };
    }
}
