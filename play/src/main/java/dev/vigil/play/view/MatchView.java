package dev.vigil.play.view;

import dev.vigil.play.game.Brawl;
import dev.vigil.play.game.Controls;
import dev.vigil.play.game.Heist;
import dev.vigil.play.game.Match;
import java.util.List;

/** How one of the games looks. */
interface MatchView {
    /** A control, and what it does. One that is not ready is shown dimly. */
    record Hint(String key, String meaning, boolean ready) {
        Hint(String key, String meaning) {
            this(key, meaning, true);
        }
    }

    static MatchView of(Match match) {
        return match instanceof Heist heist ? new HeistView(heist) : new BrawlView((Brawl) match);
    }

    String title();

    String goal();

    String victory();

    String defeat();

    /** Says what the marks on the map mean. */
    String legend();

    List<Hint> hints();

    void paintMap(Canvas canvas, Controls controls);

    /** Paints the player's gauges, in the header above the panel. */
    void paintStatus(Canvas canvas, double left);
}
