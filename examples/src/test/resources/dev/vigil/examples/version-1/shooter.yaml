# The game supplies the keys health, ammo, under fire and objective, and the behaviors shoot, reload and leave.
vigil: 1
keys:
  target: actor  # whom it shoots at
  threat: actor  # the enemy that it works its way round, seen or not
  cover: point
  flank: point
traits:  # one in cover sees no enemy, so its memory has to outlast the stay
  - {sight: 13, loseRange: 15, fovDegrees: 160, forgetAfter: 8}
  - {hearing: 20, forgetAfter: 8}
  - damageSense: {forgetAfter: 8}
  - {walk: 2.5, radius: 0.3, turnRateDegrees: 540}
queries:
  cover: {cover: hostiles, within: 5, claiming: 1.5}
  flank:
    flank: threat
    range: [4, 9]
    orElse: {firingPosition: threat, range: [1, 9]}
    claiming: 1.5
considerations:
  ammo: {gauge: ammo, to: 12}
  health: {gauge: health, to: 100}
run:
  name: soldier
  service:
    - {track: threat, through: [sight, hearing, damage]}
    - {query: cover, into: cover, sticky: 0.3, every: 0.5, jitter: 0.1}
    - {query: flank, into: flank, sticky: 0.3, every: 1, jitter: 0.2}
  run:
    utility: fight
    runningBonus: 1.25
    waitForAction: true
    actions:
      - action: attack
        forEach: target
        among: hostiles
        consider:
          - {when: sees target, name: in sight}
          - {distanceTo: target, from: 16, to: 4, name: near, curve: {rising: [0.3, 1]}}
          - {like: ammo, curve: {power: 0.25}}
          - {like: health, curve: {rising: [0.5, 1]}}
        stayAtLeast: 3
        run: {facing: target, run: {shoot: target}}
      - action: reload  # danger does not veto this: one who is caught in the open with an empty rifle has to reload
        consider:
          - {like: ammo, name: ammo low, curve: {smoothstep: [0.1, 0.7], inverted: true}}
          - {when: under fire is false, name: safe, curve: {rising: [0.2, 1]}}
        stayAtLeast: 2
        run: reload
      - action: find cover
        consider:
          - {when: under fire, name: under fire}
          - {distanceTo: cover, from: 8, to: 1, name: cover nearby}
        stayAtLeast: 2
        cooldown: 3  # so that one who has come out of cover stays out and fires
        run:
          restartOnChange: cover
          run: [{moveTo: cover, speedFactor: 1.5}, idle]
      - action: retreat  # any cover puts this last; a veto would also end its stay, at the first wall that it passed
        consider:
          - {like: health, name: health critical, curve: {step: 0.35, inverted: true}}
          - {when: cover is unset, name: no cover, curve: {rising: [0.01, 1]}}
        weight: 2
        stayAtLeast: 3
        run: [{flee: threat, safeDistance: 24}, leave]
      - action: flank
        consider:
          - {when: threat is set and flank is set, name: spot found}
          - {like: ammo, curve: {power: 0.25}}
        weight: 0.35
        stayAtLeast: 1
        run:
          facing: threat
          run: [{moveTo: flank}, {chase: threat}]
      - action: advance
        weight: 0.05
        run:
          repeatForever: [{moveTo: objective, within: 0.5}, {lookAround: 4, arcDegrees: 360}]
