package dev.vigil.combat.internal.fighter;

import dev.vigil.combat.internal.ability.ScoreArchive;
import dev.vigil.combat.internal.ability.ScoreSheet;

/** Remembers each fighter's last choice among abilities, for its explanation. */
public final class LastChoices {
    private final FighterRoster roster;
    private final ScoreSheet draft = new ScoreSheet();
    private ScoreArchive archive = new ScoreArchive();

    public LastChoices(FighterRoster roster) {
        this.roster = roster;
    }

    /** An empty sheet to score options on. All fighters share it. */
    public ScoreSheet draft(long now) {
        return draft.begin(now);
    }

    public void keep(FighterState fighter, ScoreSheet sheet) {
        forget(fighter);
        fighter.choseAt = sheet.time();
        fighter.choice = archive.store(sheet, roster.size());
    }

    public ScoreSheet read(FighterState fighter, ScoreSheet out) {
        return archive.read(fighter.choice, out.begin(fighter.choseAt));
    }

    public void forget(FighterState fighter) {
        archive.free(fighter.choice);
        fighter.choice = ScoreArchive.NONE;
    }

    /** Moves the choices of those in the roster to an archive that is no larger than they need. */
    public void compact() {
        ScoreArchive smaller = new ScoreArchive();
        for (FighterState fighter : roster.toList()) {
            fighter.choice = smaller.store(read(fighter, draft), roster.size());
        }
        archive = smaller;
    }
}
