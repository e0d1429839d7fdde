package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import java.util.ArrayList;
import java.util.List;

/** Sorts observers by whom they detect, so that a search can skip the others. An interest is a faction and some attitudes. */
final class Interests {
    /** With more kinds of observer than this, finding out beforehand whom each detects costs more than it saves. */
    private static final int MOST = 8;

    private static final int MOST_DEFECTORS = 32;

    /** One observer for each interest. */
    private final List<Channel> models = new ArrayList<>();

    private final List<Channel> defectors = new ArrayList<>(MOST_DEFECTORS);
    private boolean everyoneIsWanted;
    private boolean stale;

    void invalidate() {
        stale = true;
    }

    /** An observer has changed sides. */
    void note(Channel eye) {
        stale |= defectors.size() == MOST_DEFECTORS || models.contains(eye) || (eye.interest == 0 && isChoosy(eye));
        if (!stale) {
            defectors.add(eye);
        }
    }

    void refresh(List<Channel> eyes) {
        if (stale) {
            models.clear();
            everyoneIsWanted = false;
        }
        List<Channel> unsorted = stale ? eyes : defectors;
        for (int i = 0; i < unsorted.size(); i++) {
            Channel eye = unsorted.get(i);
            if (eye.enabled) {
                eye.interest = isChoosy(eye) ? interestOf(eye) : 0;
                everyoneIsWanted |= eye.interest == 0;
            }
        }
        stale = false;
        defectors.clear();
    }

    private static boolean isChoosy(Channel eye) {
        return eye.trait.basics.attitudes() != Attitudes.ALL;
    }

    private byte interestOf(Channel eye) {
        for (int i = 0; i < models.size(); i++) {
            Channel model = models.get(i);
            if (model.trait.basics.attitudes() == eye.trait.basics.attitudes()
                    && model.agent.actor().faction().equals(eye.agent.actor().faction())) {
                return model.interest;
            }
        }
        if (models.size() == MOST) {
            return 0;
        }
        models.add(eye);
        return (byte) (1 << (models.size() - 1));
    }

    /** Whether some observer has no bit, and may detect anyone. */
    boolean isEveryoneWanted() {
        return everyoneIsWanted;
    }

    /** A bit for each interest that detects the actor. */
    byte in(AiActor actor) {
        int bits = 0;
        for (int i = 0; i < models.size(); i++) {
            bits |= models.get(i).detects(actor) ? 1 << i : 0;
        }
        return (byte) bits;
    }
}
