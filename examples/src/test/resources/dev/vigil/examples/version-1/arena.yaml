# A brute. The game supplies the abilities slash, backstab, shove and shoot, and the token pools melee and ranged.
vigil: 1

keys:
  target: actor
  chosen: chosenAbility

traits:
  - {fighter: 200, poise: 80, recovering: {attribute: health, perSecond: 10, after: 3}}
  - {sight: 12, fovDegrees: 360, forgetAfter: 10}
  - {walk: 3, radius: 0.4, turnRateDegrees: 540}

run:
  stateTree: brute
  evaluators:
    - track: target
  states:
    - {state: down, enterIf: hasTag knockedDown, run: recover}
    - {state: staggered, enterIf: hasTag staggered, run: recover}
    - state: prowl
      enterIf: target is unset
      background: {wander: 4}
      transitions:
        - {when: target is set, then: root}
    - state: choose
      background:
        - choose: &options
            - {ability: slash, times: {random: [0.8, 1.2]}}
            - {ability: backstab, weight: 2, times: {targetFacingAway: {step: 0.7}}}
            - {ability: shove, weight: 3, times: knocksIntoHazard}
          against: target
        - circle: target
      transitions:
        - {on: abilityChosen, goTo: attack}
        - {when: target is unset, goTo: prowl}
    - state: attack
      run:
        token: melee
        against: target
        whileWaiting: {circle: target}
        run:  # the token may be seconds in coming, so it chooses again
          - {choose: *options, against: target, orFail: true}
          - selector:
              - {when: chosen is shove, abort: both, run: {lineUp: target}}
              - {when: not chosen is shove, abort: both, run: {approach: target}}
          - useChosen: target
