import { ABILITY_IDS } from '../../../content/abilities.ts';
import { SLIME } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';

import type { Run } from '../../sim/state/run.ts';
import { amongFew } from '../kit/curves.ts';
import { BIOME_GLOWS, COLOUR } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';
import type { Pose } from '../picture/pose.ts';
import { badge, overlay, underfoot } from '../picture/pose.ts';

/** Beyond this many, a sample of the army wears the dearer auras: a carpet of them would hide the warnings. */
const ORNATE_AURAS = 36;
/** Low quality keeps about this many of the rainbow ones. */
const LOW_AURAS = 18;
const BIOME_AURA_ALPHAS = [0, 0.4, 0.75, 1];

/** The slimes that a tap would make cast. */
export function castersOf({ abilities }: Run): number[] {
  return ABILITY_IDS.map((id) => (abilities[id].charges > 0 ? abilities[id].caster : 0)).filter(Boolean);
}

export function drawCharged({ writer }: Picture, at: Pose): void {
  underfoot(writer, at, SHAPE.auraCharged, 2.3);
  // The ground is hidden in a crowd, so the light stands behind it too.
  writer
    .sprite(LAYER.bodies, SPRITE['fx.rays'], at.x, at.y - 0.5)
    .from(at.fromX, at.fromY - 0.5)
    .height(at.height + at.radius, at.fromHeight + at.radius)
    .size(at.radius / 17)
    .tint(0x9cf0ff)
    .glow(0.4)
    .flags(FLAG.particle)
    .motion(MOTION.spinSlow, at.id);
  badge(writer, at, SPRITE['fx.charged'], at.radius * 1.8)
    .size(0.85)
    .motion(MOTION.bob, at.id);
}

/** A slime wears one aura: the one that says most just now. */
export function drawAura({ world, writer, skills }: Picture, at: Pose): void {
  const { slimes, run, profile } = world;
  const { row } = at;
  const kind = slimes.kind[row];
  const ornate = amongFew(row, slimes.count, ORNATE_AURAS);
  const geneAlpha = profile.geneLevels.slimeAura > 0 ? 1 : BIOME_AURA_ALPHAS[run.biome];

  if (run.mark !== 0 && slimes.target[row] === run.mark)
    underfoot(writer, at, SHAPE.auraGene, 1.5).tint(COLOUR.warning);
  else if (run.rallyTicks > 0) underfoot(writer, at, SHAPE.auraGene, 1.5).tint(COLOUR.fire);
  else if (kind === SLIME.elite && ornate) underfoot(writer, at, SHAPE.auraElite, 1.7);
  else if (kind === SLIME.shadow && ornate) underfoot(writer, at, SHAPE.auraShadow, 1.7);
  else if (skills.swarmLord && ornate)
    underfoot(writer, at, SHAPE.auraRainbow, 1.65)
      .alpha(0.8)
      .flags(amongFew(row, slimes.count, LOW_AURAS) ? 0 : FLAG.particle);
  else {
    // The world's own aura is on every slime and says nothing of this one, so a pack glows under it.
    if (skills.packTactics && slimes.pack[row] > 0 && amongFew(row, slimes.count, 60))
      underfoot(writer, at, SHAPE.glow, 1.7).tint(COLOUR.gold, 0.2 + slimes.pack[row] * 0.05);
    if (geneAlpha > 0) underfoot(writer, at, SHAPE.auraGene, 1.45).tint(BIOME_GLOWS[run.biome], geneAlpha);
  }

  if (profile.geneLevels.slimeAura > 0 && amongFew(row, slimes.count, 24))
    overlay(writer, at, SHAPE.spark, at.radius, 3.5)
      .tint(BIOME_GLOWS[run.biome])
      .flags(FLAG.repeat | FLAG.particle)
      .seed(at.id)
      .act(ACT.rise, 0, 45)
      .aim(12, -22);
}
