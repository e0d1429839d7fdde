# yaml-language-server: $schema=../../docs/behavior.schema.json
# A guard. The game supplies the behavior strike.
vigil: 1

keys:
  target: actor
  clue: point

traits:
  - sightZones:
      - {cone: 3, fovDegrees: 120}
      - {cone: 7, fovDegrees: 70, detectAfter: 2}
      - {sphere: 8, onlyKeeping: true}
    decayOver: 2
    seeingThrough: {cover: 0.8}
    forgetAfter: 3
  - {hearing: 12, thresholdDecibels: 30}
  - teamSense
  - {walk: 2.5, radius: 0.3, turnRateDegrees: 360}

conditions:
  in reach: perceives target and target within 1.2 and target is reachable

run:
  stateTree: guard
  evaluators:
    - {track: target, clue: clue}
  states:
    - state: calm
      transitions:
        - {on: targetAcquired, goTo: hunt}
        - {on: suspected, goTo: suspicious}
        - {on: heard, restart: true, goTo: search}
      states:
        - state: post
          run: idle
        - state: suspicious
          background: {face: clue}
          transitions:
            - {on: cleared, goTo: return}
        - state: search
          run:
            - moveTo: clue
            - lookAround: 3
          transitions:
            - {on: done, goTo: return}
        - state: return
          run: moveHome
          transitions:
            - {on: done, goTo: post}
    - state: hunt
      background: {alert: target, within: 15, after: 0.5}
      transitions:
        - {on: targetLost, goTo: search}
      states:
        - state: attack
          enterIf: in reach
          run:
            facing: target
            run: [{strike: target}, {wait: 1}]
          transitions:
            - {on: done, goTo: hunt}
        - state: chase
          run: {chase: target, speed: 4}
          transitions:
            - {when: in reach, goTo: attack}
            - {on: failure, goTo: wait}
        - state: wait
          background:
            facing: target
            run: {chase: target, speed: 4, asNearAsPossible: true}
          transitions:
            - {when: target is reachable, goTo: chase}
