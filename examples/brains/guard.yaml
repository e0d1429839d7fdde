# yaml-language-server: $schema=../../docs/behavior.schema.json
vigil: 1

keys:
  target: actor
  clue: point

traits:
  - {sight: 8, loseRange: 10, fovDegrees: 110, forgetAfter: 3}
  - {hearing: 15}
  - {walk: 2.5, radius: 0.3, turnRateDegrees: 360}

run:
  stateTree: guard
  evaluators:
    - {track: target, clue: clue}
  transitions:  # from any state
    - {on: targetLost, goTo: investigate}
    - {on: targetAcquired, goTo: chase}
  states:  # one that ends with nowhere to go leads back to the first
    - state: patrol
      run: {moveAlong: route}
      transitions:
        - {on: heard, goTo: investigate}
    - state: investigate
      run:
        restartOnChange: clue
        run:
          - moveTo: clue
          - lookAround: 3
      transitions:
        - {after: 20, goTo: patrol}
    - state: chase
      run: {chase: target}
      transitions:
        - {on: failure, goTo: wait}
    - state: wait
      background:
        - facing: target
          run: {chase: target, asNearAsPossible: true}
      transitions:
        - {when: target is reachable, goTo: chase}
