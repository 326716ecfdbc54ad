import { HAZARD_KINDS, type HazardKind } from '../../../content/bosses.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { COLOUR } from '../kit/palette.ts';
import { DECAL_RADIUS } from './abilities.ts';
import type { EffectStyle } from './pool.ts';
import { debris, radiance, shock, smoke, sparks, stain } from './strokes.ts';

const AFTERMATH_TICKS = 100;
/** By now all that was thrown has come down, and only the mark on the ground is left. */
const SETTLED_TICKS = 36;

interface Impact {
  colour: number;
  throws: number;
  leaves?: number;
}

const { 'fx.chip': chip, 'fx.shot': drop, 'fx.crack': crack, 'fx.splat': splat } = SPRITE;

const IMPACTS: Record<HazardKind, Impact | null> = {
  slam: { colour: COLOUR.dust, throws: chip, leaves: crack },
  gooRing: { colour: COLOUR.goo, throws: drop },
  web: { colour: COLOUR.cream, throws: drop },
  egg: { colour: COLOUR.venom, throws: drop, leaves: splat },
  iceWall: { colour: COLOUR.ice, throws: chip },
  shard: { colour: COLOUR.ice, throws: chip, leaves: crack },
  decoy: { colour: COLOUR.gloom, throws: drop, leaves: splat },
  splash: { colour: COLOUR.fire, throws: drop, leaves: splat },
  root: { colour: COLOUR.dust, throws: chip, leaves: crack },
  pumpkin: { colour: COLOUR.fire, throws: chip, leaves: splat },
  flop: { colour: 0x58d8c8, throws: drop },
  eclipse: { colour: COLOUR.gloom, throws: drop },
  timber: null,
  swath: null,
  tongue: null,
  gallop: null,
  mire: null,
  rift: { colour: COLOUR.fire, throws: chip },
  beam: null,
  fire: null,
  puddle: null,
};

export const hazardLanding: EffectStyle = {
  ticks: AFTERMATH_TICKS,
  limit: 12,
  draw({ writer }, effect, age) {
    const impact = IMPACTS[HAZARD_KINDS[effect.detail]];
    if (!impact) return;
    const { colour, throws, leaves } = impact;
    const radius = effect.value;
    if (leaves === crack) stain(writer, effect, crack, radius / DECAL_RADIUS, AFTERMATH_TICKS);
    if (leaves === splat) stain(writer, effect, splat, radius / 22, AFTERMATH_TICKS).tint(colour, 0.6);
    if (age > SETTLED_TICKS) return;
    shock(writer, effect, radius * 1.15, colour);
    if (leaves === crack) shock(writer, effect, radius * 1.5, COLOUR.cream, 2, 3);
    debris(writer, effect, throws, colour, Math.ceil(radius / 9), radius);
    smoke(writer, effect, colour, Math.ceil(radius / 16), radius * 0.8);
  },
};

const FOREST_DARK = 0x54307c;

export const arrival: EffectStyle = {
  ticks: 18,
  limit: 5,
  gapTicks: 0.5,
  draw: ({ writer }, effect) => smoke(writer, effect, FOREST_DARK, 3, 16),
};

export const bossArrival: EffectStyle = {
  ticks: 30,
  limit: 1,
  draw({ writer }, effect) {
    smoke(writer, effect, FOREST_DARK, 12, 90);
    shock(writer, effect, 190, COLOUR.danger);
  },
};

/** A boss enters a new phase, or loses its shield. */
export const roar: EffectStyle = {
  ticks: 40,
  limit: 2,
  draw({ writer }, effect) {
    radiance(writer, effect, COLOUR.danger, 170, 30);
    for (let ring = 0; ring < 3; ring++) shock(writer, effect, 190, COLOUR.danger, 2, ring * 6);
  },
};

export const shatter: EffectStyle = {
  ticks: 36,
  limit: 1,
  draw({ writer }, effect) {
    shock(writer, effect, 180, COLOUR.gold);
    debris(writer, effect, chip, COLOUR.gold, 24, 140);
    sparks(writer, effect, COLOUR.cream, 14, 120);
  },
};
