import { SYNERGIES, SYNERGY_IDS, SYNERGY_RULES } from '../../../content/synergies.ts';
import { LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { hostsGardenParty } from '../../sim/formulas/garden-party.ts';
import { distanceTo } from '../../sim/maths/geometry.ts';
import type { Picture } from '../picture/picture.ts';

/** By a slime's `synergy` less one: its colour, and how far apart two members may be and still be joined. */
const LOOKS = SYNERGY_IDS.map((id) => ({
  colour: SYNERGIES[id].colour,
  reach: id === 'lighthouses' ? Number.POSITIVE_INFINITY : SYNERGY_RULES.triangleSide,
}));
/** Two lines from each member close a triangle, and keep a long wall from becoming a net. */
const MOST_LINKS = 2;

function drawLinks({ world: { slimes }, writer }: Picture, row: number): void {
  const { colour, reach } = LOOKS[slimes.synergy[row] - 1];
  const x = slimes.postX[row];
  const y = slimes.postY[row];
  writer.shape(LAYER.under, SHAPE.ring, x, y, 25, 12.5).tint(colour).value(0.4).stroke(2.5).motion(MOTION.pulse);
  // A crowd hides the ground, so each member also wears a twinkle.
  writer
    .shape(LAYER.over, SHAPE.spark, slimes.x[row] + 12, slimes.y[row], 7)
    .height(26)
    .tint(colour)
    .motion(MOTION.pulse, row);
  for (let other = row + 1, links = 0; other < slimes.end && links < MOST_LINKS; other++) {
    if (slimes.synergy[other] !== slimes.synergy[row] || distanceTo(slimes, other, x, y) > reach * 1.2) continue;
    writer.line(LAYER.under, SHAPE.beam, x, y, slimes.postX[other], slimes.postY[other], 6).tint(colour, 0.7);
    links++;
  }
}

/** Joins the posts that form a synergy, so that the player can see which ones to leave alone. */
export function drawSynergies(picture: Picture): void {
  const { world, writer } = picture;
  const { slimes, structures } = world;
  if (world.run.synergies.length === 0) return;
  for (let row = 0; row < slimes.end; row++) if (slimes.synergy[row] > 0) drawLinks(picture, row);
  for (let row = 0; row < structures.end; row++) {
    if (!hostsGardenParty(world, row)) continue;
    writer
      .shape(LAYER.under, SHAPE.auraElite, structures.x[row], structures.y[row], 44, 22)
      .tint(SYNERGIES.gardenParty.colour);
  }
}
