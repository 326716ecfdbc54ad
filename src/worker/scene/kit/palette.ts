import { recordOf } from '../../../content/catalogue.ts';
import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { PICKUP_KINDS, type PickupKind } from '../../../content/pickups.ts';

/** One meaning to a colour: red is harm, green is health, gold is pay, violet is essence. */
export const COLOUR = {
  white: 0xffffff,
  cream: 0xfff4d6,
  danger: 0xff4538,
  hurt: 0xff8a7a,
  warning: 0xffb02e,
  health: 0x6fe85a,
  gold: 0xffd83c,
  essence: 0xd596ff,
  baby: 0xff8fc8,
  ice: 0x9fe6ff,
  fire: 0xff8a2c,
  gloom: 0x9a4cf0,
  venom: 0xb4ec3c,
  poison: 0xd858f8,
  mending: 0x5cf08c,
  goo: 0xf0a828,
  dust: 0xe8d8b4,
  wood: 0xc08a50,
  stone: 0xa8a4b0,
};

/** How solid a warning is where it is drawn again over the bodies that stand on it. */
export const THROUGH_BODIES = 0.3;

/** What flies out of each kind of enemy. */
export const ICHOR = ENEMY_SPECS.map(({ look }) => look.colour);

/** A red slime's goo is orange, or it would be taken for blood. */
export const gooOf = (colour: number): number =>
  colour >> 16 > 0xc0 && (colour & 0xff00) < 0x7000 && (colour & 0xff) < 0x70 ? COLOUR.fire : colour;

const pickupColours: Record<PickupKind, number> = {
  ...recordOf(PICKUP_KINDS, () => COLOUR.gold),
  baby: COLOUR.baby,
  essence: COLOUR.essence,
  heart: 0xff6c84,
};
export const PICKUP_COLOURS = PICKUP_KINDS.map((kind) => pickupColours[kind]);

/** The glow of slimes, and the sparks of dying enemies, by biome. */
export const BIOME_GLOWS = [0x7dffc8, 0xffc86c, 0x6cffd0, 0x7cd4ff];

export const healthColour = (share: number): number => (share > 0.35 ? COLOUR.health : COLOUR.warning);
