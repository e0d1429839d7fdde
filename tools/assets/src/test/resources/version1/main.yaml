vigil: 1
include: [shared/common.yaml]
traits:
  - sightZones:
      - {cone: 3, fovDegrees: 120}
      - {sphere: 8, detectAfter: [1, 2]}
    decayOver: 2
    seeingThrough: [stealth, {cover: 0.8}]
  - {hearing: 12, detecting: [hostile, neutral]}
  - damageSense
  - {teamSense: , forgetAfter: 9}
  - {walk: 2, radius: 0.3}
behaviors:
  fight:
    selector:
      - when: hurt badly
        abort: both
        run: {flee: target, safeDistance: 9, speedFactor: 1.5}
      - cooldown: 2
        run: [{face: target}, {set: ammo, to: 0}, &pause {wait: 1, upTo: 2}]
      - weightedSelector:
          - {weight: 3, run: {keepDistance: target, min: 2, max: 4}}
          - {weight: 1, run: *pause}
run:
  stateTree: veteran
  evaluators: {track: target, clue: last seen, through: [sight, damage]}
  transitions:
    - {on: alarm, goTo: fight, priority: high, restart: true}
  states:
    - state: calm
      enterIf: target is unset
      select: weightedRandom
      transitions: {on: targetAcquired, goTo: fight, delayedBy: 0.5}
      states:
        - {state: rounds, score: 3, run: {moveAlong: yard}, transitions: {after: 10, then: next}}
        - {state: stroll, score: {valueOf: ammo}, run: {wander: 5, resting: [1, 2]}}
    - state: fight
      run: fight
      background: [{alert: target, within: 15}, {set: mood, to: angry}]
      transitions:
        - {when: {every: 0.5, check: target is not reachable}, heldFor: 2, goTo: calm}
        - {on: done, onlyIf: mood is calm or last seen within 2, then: root}
