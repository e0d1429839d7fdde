vigil: 1

keys:
  target: actor
  last seen: point
  clue: point

traits:
  - {sight: 7, loseRange: 8, fovDegrees: 110, forgetAfter: 3}
  - {hearing: 12}
  - {walk: 2.5, radius: 0.3, turnRateDegrees: 360}

run:
  name: sentry
  service: {track: target, clue: clue}
  run:
    selector:
      - {when: target is set, abort: both, run: combat}
      - {when: clue is set, abort: both, run: investigate}
      - {moveAlong: route, name: patrol}

behaviors:
  combat:
    service: {locate: target, into: last seen, every: 0.25}
    run:
      repeatForever:
        selector:
          - when: sees target and target within 1.5
            abort: lowerPriority
            # A swing is broken off further away than it starts, so that it does not stutter.
            run: {when: target within 2.5, abort: self, run: swing}
          - sequence:
              - forceSuccess: {moveTo: last seen, within: 1, asNearAsPossible: true}
              - lookAround: 2

  investigate:
    restartOnChange: clue
    run:
      - sequence:
          - forceSuccess: {moveTo: clue, within: 1, asNearAsPossible: true}
          - lookAround: 2
      - clear: clue
