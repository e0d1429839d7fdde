vigil: 1
include: rules.yaml
keys: {target: actor}
traits:
  - {walk: 3, radius: 0.3}
  - {fighter: 120, poise: 60}
run:
  - recover
  - token: melee
    against: target
    whileWaiting: {circle: target}
    run:
      - choose:
          - {ability: slash, times: {random: [0.8, 1.2]}}
          - {ability: stab, weight: 3, times: {targetFacingAway: {step: 0.7}}}
        against: target
      - approach: target
      - useChosen: target
