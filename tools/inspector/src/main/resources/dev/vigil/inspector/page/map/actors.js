/** @import { Pose } from "../data/chunk.js" */
/** @import { Player } from "../player.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Label } from "./labels.js" */
import { LENGTHS_PER_UNIT } from "../data/format.js";
import { clamp } from "../util.js";
import { NAME_RANK } from "./labels.js";

/** In a larger crowd, only the chosen agent's state is written on the map. */
const MOST_STATES_SHOWN = 12;

/**
 * Paints each actor as a disc in its faction's colour, with a nose for its facing. Returns their labels, and the boxes that they cover.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Map<number, Pose>} poses
 * @param {Player} player
 * @param {number} time
 */
export function paintActors(context, camera, poses, { recording, track: chosen }, time) {
  const radius = clamp(0.3 * LENGTHS_PER_UNIT * camera.scale, 4.5, 9);
  /** @type {Label[]} */
  const labels = [];
  const bodies = [];
  for (const { actor, angle, ...at } of poses.values()) {
    const x = camera.screenX(at.x);
    const y = camera.screenY(at.y);
    const facing = angle * camera.down;
    const isChosen = actor.actor === chosen?.actor;
    context.beginPath();
    context.arc(x, y, radius, facing + 0.9, facing - 0.9);
    context.lineTo(x + Math.cos(facing) * radius * 1.7, y + Math.sin(facing) * radius * 1.7);
    context.closePath();
    context.fillStyle = recording.factionColours.of(actor.faction);
    context.strokeStyle = isChosen ? "#fff" : "#0d1117";
    context.lineWidth = isChosen ? 4 : 2.5;
    context.stroke();
    context.fill();

    bodies.push({ left: x - radius, right: x + radius, top: y - radius, bottom: y + radius });

    const rank = isChosen ? NAME_RANK + 2 : NAME_RANK;
    labels.push({ x, y: y - radius - 11, text: actor.name, colour: isChosen ? "#fff" : "#b4bfce", rank });
    const activity = recording.tracks.get(actor.actor)?.activityAt(time);
    if (activity && (isChosen || poses.size <= MOST_STATES_SHOWN)) {
      const colour = recording.stateColours.of(activity.name);
      labels.push({ x, y: y + radius + 12, text: activity.name, colour, rank: isChosen ? NAME_RANK - 1 : 0 });
    }
  }
  return { labels, bodies };
}
