package dev.vigil.benchmarks.bt;

import dev.vigil.agent.AiRandom;
import dev.vigil.benchmarks.Crowd;

/** Changes the facts in the same way for every contestant. */
abstract class Contender implements Crowd {
    final Rules rules;

    private final AiRandom random = new AiRandom(1);
    private final byte[] facts;

    Contender(Rules rules) {
        this.rules = rules;
        facts = new byte[rules.agents() * Rules.GUARDS];
    }

    abstract void setFact(int agent, int fact, int value);

    abstract void think();

    abstract long checksum(int agent);

    /** Gives every fact its first value. */
    final Contender start() {
        for (int i = 0; i < facts.length; i++) {
            facts[i] = (byte) random.nextInt(8);
            setFact(i / Rules.GUARDS, i % Rules.GUARDS, facts[i]);
        }
        return this;
    }

    @Override
    public final void update() {
        int group = 100 / rules.changesPercent();
        for (int first = 0; first < rules.agents(); first += group) {
            long bits = random.nextLong();
            int agent = first + (int) (((bits >>> 32) * group) >>> 32);
            int fact = (int) bits & 7;
            int at = agent * Rules.GUARDS + fact;
            facts[at] = (byte) ((facts[at] + 1 + ((((bits >>> 8) & 0xFFFF) * 7) >>> 16)) & 7);
            setFact(agent, fact, facts[at]);
        }
        think();
    }

    @Override
    public final long checksum() {
        long sum = 0;
        for (int agent = 0; agent < rules.agents(); agent++) {
            sum = sum * 1_000_003 + checksum(agent);
        }
        return sum;
    }
}
