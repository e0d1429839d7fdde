vigil: 1
pools:
  melee: {perTarget: 2, cooldown: 1, score: {sum: {waited: 0.3, distance: -0.2, facing: -0.5}}}
circles:
  arena: {rings: [{at: 3, sectors: 6}], frontPreference: 0.5, clearance: 1}
effects:
  bleeding: {adds: {health: -1}, every: 0.5, lasting: 2}
abilities:
  slash:
    range: [0, 1.6]
    cooldown: 2
    timeline:
      - windUp: 0.4
      - {strike: {swing: 1.8, degrees: 120, damage: [10, 20]}, for: 0.2}
      - recovery: 0.5
  stab:
    range: [0, 1.4]
    timeline:
      - windUp: 0.2
      - {strike: {thrust: 1.6, damage: [15, 0], applying: bleeding}, for: 0.1}
