package dev.vigil.movement.internal.follow;

import dev.vigil.movement.internal.state.MoveCrashes;
import dev.vigil.movement.internal.state.SteeringTable;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.WalkerTable;

/** Has each walker moved by its mover, once in an update. */
public final class MovePass {
    private final WalkerTable walkers;
    private final SteeringTable steering;
    private final StockMover stockMover;
    private final MoverDriver driver;
    private final MoveCrashes crashes;

    public MovePass(WalkerTable walkers, StockMover stockMover, MoverDriver driver, MoveCrashes crashes) {
        this.walkers = walkers;
        steering = walkers.steering;
        this.stockMover = stockMover;
        this.driver = driver;
        this.crashes = crashes;
    }

    public void run(double dt) {
        for (int walker = 0; walker < walkers.limit(); walker++) {
            if (walkers.isCarried(walker)) {
                walkers.setCarried(walker, false);
                continue;
            }
            try {
                move(walker, dt);
            } catch (Throwable thrown) {
                crashes.crash(walkers.walker(walker), "moving it", thrown);
            }
        }
    }

    private void move(int walker, double dt) {
        WalkerTable.Drive drive = walkers.drive(walker);
        if (drive == WalkerTable.Drive.GAME_MOVER) {
            driver.move(walker, dt);
        } else if (hasWork(walker) && walkers.isAwake(walker)) {
            if (drive == WalkerTable.Drive.NOBODY) {
                walkers.walker(walker).requireMovable();
            }
            stockMover.move(walker, dt);
        }
    }

    private boolean hasWork(int walker) {
        return walkers.goingTrip(walker) != TripTable.NONE
                || walkers.lookingTrip(walker) != TripTable.NONE
                || steering.kind(walker) == SteeringTable.Kind.STEP;
    }
}
