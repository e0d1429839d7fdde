package dev.vigil.benchmarks.statetree;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;
import dev.vigil.agent.AiRandom;
import dev.vigil.benchmarks.Crowd;
import java.util.Arrays;

/** The guards on gdx-ai's state machine over an enum. Events are handed straight to the machine, with no dispatcher. */
final class PeerGuards implements Crowd {
    private static final int SEEN = 1;

    private static final class Guard {
        final DefaultStateMachine<Guard, Mode> machine = new DefaultStateMachine<>(this, Mode.PATROL);
        long checksum;
        int updatesInState;
    }

    private enum Mode implements State<Guard> {
        PATROL {
            @Override
            public void update(Guard guard) {
                guard.checksum = Rules.work(guard.checksum, Rules.PATROL);
            }
        },
        INVESTIGATE {
            @Override
            public void update(Guard guard) {
                if (guard.updatesInState++ == Rules.INVESTIGATE_UPDATES) {
                    guard.machine.changeState(PATROL);
                    PATROL.update(guard);
                } else {
                    guard.checksum = Rules.work(guard.checksum, Rules.INVESTIGATE);
                }
            }
        },
        CHASE {
            @Override
            public void update(Guard guard) {
                if (guard.updatesInState++ == Rules.CHASE_UPDATES) {
                    guard.machine.changeState(INVESTIGATE);
                    INVESTIGATE.update(guard);
                } else {
                    guard.checksum = Rules.work(guard.checksum, Rules.CHASE);
                }
            }
        };

        @Override
        public void enter(Guard guard) {
            guard.updatesInState = 0;
        }

        @Override
        public void exit(Guard guard) {}

        @Override
        public boolean onMessage(Guard guard, Telegram telegram) {
            if (telegram.message == SEEN) {
                guard.machine.changeState(CHASE);
            } else if (this == PATROL) {
                guard.machine.changeState(INVESTIGATE);
            }
            return true;
        }
    }

    private final Guard[] guards = new Guard[Rules.AGENTS];
    private final Telegram telegram = new Telegram();
    private final AiRandom random = new AiRandom(1);

    PeerGuards() {
        Arrays.setAll(guards, unused -> new Guard());
    }

    @Override
    public void update() {
        for (int i = 0; i < Rules.EVENTS_PER_UPDATE; i++) {
            int event = Rules.nextEvent(random, i);
            telegram.message = event & 1;
            guards[event >> 1].machine.handleMessage(telegram);
        }
        for (Guard guard : guards) {
            guard.machine.update();
        }
    }

    @Override
    public long checksum() {
        return Arrays.stream(guards)
                .mapToLong(guard -> guard.checksum)
                .reduce(0, (sum, next) -> sum * 1_000_003 + next);
    }
}
