package dev.vigil.combat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The fighters in order of enlistment, with marks on those that need looking at, so that the rest cost nothing. */
final class Roster {
    final List<Combatant> all = new ArrayList<>();
    final TrailTable trails = new TrailTable();

    /** Those with something under way. A mark too many is harmless. */
    private final BitSet busy = new BitSet();
    /** Those that may get a new agent, whose board must then be filled. */
    private final BitSet vacant = new BitSet();

    private boolean anyRemoved;

    void add(Combatant fighter) {
        fighter.place = all.size();
        all.add(fighter);
        fighter.putTrail(trails);
        busy.set(fighter.place);
        vacant.set(fighter.place);
    }

    void markBusy(Combatant fighter) {
        if (!fighter.actor.isRemoved()) {
            busy.set(fighter.place);
        }
    }

    void markIdle(Combatant fighter) {
        busy.clear(fighter.place);
    }

    /** The place of the first busy fighter after {@code place}, or -1. Start from -1. */
    int nextBusy(int place) {
        return busy.nextSetBit(place + 1);
    }

    void markVacant(Combatant fighter) {
        if (!fighter.actor.isRemoved()) {
            vacant.set(fighter.place);
        }
    }

    void markAllVacant() {
        vacant.set(0, all.size());
        for (int i = 0; i < all.size(); i++) {
            all.get(i).forgetFormerAgent();
        }
    }

    void greetNewAgents() {
        for (int i = vacant.nextSetBit(0); i >= 0; i = vacant.nextSetBit(i + 1)) {
            if (all.get(i).actor.agent() != null) {
                vacant.clear(i);
                all.get(i).greetNewAgent();
            }
        }
    }

    void noteRemoval() {
        anyRemoved = true;
    }

    void dropRemoved() {
        if (!anyRemoved) {
            return;
        }
        anyRemoved = false;
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Combatant fighter = all.get(i);
            if (!fighter.actor.isRemoved()) {
                fighter.place = kept;
                trails.move(i, kept);
                busy.set(kept, busy.get(i));
                vacant.set(kept, vacant.get(i));
                all.set(kept++, fighter);
            }
        }
        trails.truncate(kept);
        busy.clear(kept, all.size());
        vacant.clear(kept, all.size());
        while (all.size() > kept) {
            all.remove(all.size() - 1);
        }
    }

    void clear() {
        all.clear();
        trails.truncate(0);
        busy.clear();
        vacant.clear();
    }
}
