# Version 1 of the format, as it was first published. Never edit these files: they must always load, and mean the same.
vigil: 1
keys:
  target: actor
  last seen: {point: [1, 2], shared: true}
  health: {number: 100}
  ammo: integer
  armed: {bool: true}
  mood: {text: calm, oneOf: [calm, angry]}
tags:
  alarm: {tag: alarm}
conditions:
  hurt badly: health < 30 and not armed
routes:
  yard: {loop: [[0, 0], [4, 0], [4, 4]], pausing: 1}
