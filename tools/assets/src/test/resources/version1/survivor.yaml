vigil: 1
keys: {enemy: actor, spot: point, health: {number: 100}}

considerations:
  health: {gauge: health, from: 0, to: 100}

queries:
  hideout:
    generate: {grid: 8, spacing: 1}
    onGround: 0.5
    require: [{hiddenFrom: hostiles}, pathExists]
    score:
      - {distanceTo: querier, weight: -1, atMost: 8}
      - {distanceTo: {allies: 20}, weight: 0.5, over: [0, 5], curve: smoothstep}
    orElse: {cover: hostiles, within: 15}
    claiming: 1.5

run:
  utility: survive
  runningBonus: 1.2
  waitForAction: true
  actions:
    - action: charge
      forEach: enemy
      consider:
        - health
        - {distanceTo: enemy, from: 20, to: 2, curve: {rising: [0.3, 1]}}
      run: {chase: enemy}
    - action: hide
      consider: {like: health, curve: {smoothstep: [0.2, 0.5], inverted: true}}
      stayAtLeast: 3
      run: {query: hideout, into: spot, then: [{moveTo: spot}, idle]}
