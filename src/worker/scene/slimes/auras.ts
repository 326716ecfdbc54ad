import { ABILITY_IDS } from '../../../content/abilities.ts';
import { SLIME } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, FLAG, type FrameWriter, LAYER, MOTION, SHAPE, type Shape } from '../../../protocol/frame/index.ts';

import type { Run } from '../../sim/state/run.ts';
import { amongFew } from '../kit/curves.ts';
import { BIOME_GLOWS, COLOUR } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';
import type { Pose } from '../picture/pose.ts';
import { badge, overlay, shine, underfoot } from '../picture/pose.ts';

/** Beyond this many, a sample of the army wears the dearer auras: a carpet of them would hide the warnings. */
const ORNATE_AURAS = 36;
/** Low quality keeps about this many of the rainbow ones. */
const LOW_AURAS = 18;
const BIOME_AURA_ALPHAS = [0, 0.4, 0.75, 1];

const LIGHTS = { charged: 0x40c8ff, elite: 0xffa030, shadow: 0x9040ff, rainbow: [0xff5080, 0x50ff90, 0x6080ff] };
const LIGHT_RADIUS = 52;

/** The slimes that a tap would make cast. */
export function castersOf({ abilities }: Run): number[] {
  return ABILITY_IDS.map((id) => (abilities[id].charges > 0 ? abilities[id].caster : 0)).filter(Boolean);
}

export function drawCharged({ writer }: Picture, at: Pose): void {
  underfoot(writer, at, SHAPE.auraCharged, 2.3);
  shine(writer, at, LIGHTS.charged, 75, 0.7).flicker(0.6, at.id);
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

/** The plain aura, which throbs. Only those who could wear an ornate one cast light. */
function drawRing(writer: FrameWriter, at: Pose, spread: number, colour: number, alpha: number, casts: boolean): void {
  underfoot(writer, at, SHAPE.auraGene, spread).tint(colour, alpha).motion(MOTION.throb, at.id);
  if (casts) shine(writer, at, colour, LIGHT_RADIUS, 0.3 * alpha);
}

function drawOrnate(writer: FrameWriter, at: Pose, shape: Shape, light: number): FrameWriter {
  shine(writer, at, light, LIGHT_RADIUS, 0.4).flicker(0.5, at.id);
  return underfoot(writer, at, shape, 1.75);
}

/** A slime wears one aura: the one that says most just now. */
export function drawAura({ world, writer, skills }: Picture, at: Pose): void {
  const { slimes, run, profile } = world;
  const { row } = at;
  const kind = slimes.kind[row];
  const ornate = amongFew(row, slimes.count, ORNATE_AURAS);
  const geneAlpha = profile.geneLevels.slimeAura > 0 ? 1 : BIOME_AURA_ALPHAS[run.biome];

  if (run.mark !== 0 && slimes.target[row] === run.mark) drawRing(writer, at, 1.5, COLOUR.warning, 1, ornate);
  else if (run.rallyTicks > 0) drawRing(writer, at, 1.5, COLOUR.fire, 1, ornate);
  else if (kind === SLIME.elite && ornate) drawOrnate(writer, at, SHAPE.auraElite, LIGHTS.elite);
  else if (kind === SLIME.shadow && ornate) drawOrnate(writer, at, SHAPE.auraShadow, LIGHTS.shadow);
  else if (skills.swarmLord && ornate)
    drawOrnate(writer, at, SHAPE.auraRainbow, LIGHTS.rainbow[at.id % 3])
      .alpha(0.8)
      .flags(amongFew(row, slimes.count, LOW_AURAS) ? 0 : FLAG.particle);
  else {
    // The world's own aura is on every slime and says nothing of this one, so a pack glows under it.
    if (skills.packTactics && slimes.pack[row] > 0 && amongFew(row, slimes.count, 60))
      underfoot(writer, at, SHAPE.glow, 1.7).tint(COLOUR.gold, 0.2 + slimes.pack[row] * 0.05);
    if (geneAlpha > 0) drawRing(writer, at, 1.45, BIOME_GLOWS[run.biome], geneAlpha, ornate);
  }

  if (profile.geneLevels.slimeAura > 0 && amongFew(row, slimes.count, 24))
    overlay(writer, at, SHAPE.spark, at.radius, 3.5)
      .tint(BIOME_GLOWS[run.biome])
      .flags(FLAG.repeat | FLAG.particle)
      .seed(at.id)
      .act(ACT.rise, 0, 45)
      .aim(12, -22);
}
