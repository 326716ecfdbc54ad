import { ABILITY_IDS, type AbilityId } from '../../../content/abilities.ts';
import { HAZARD_KINDS, type HazardKind } from '../../../content/bosses.ts';
import { chime, phrase } from '../synth/instruments.ts';
import { after, mix, noise, type Patch, repeated, saw, scaled, sine, square, triangle } from '../synth/patch.ts';
import {
  bloop,
  boing,
  bubbling,
  crunch,
  glint,
  knock,
  plop,
  shatter,
  skitter,
  squelch,
  thud,
  tick,
  whoosh,
} from './materials.ts';
import { felt, type Sound, soft, sound, tuned } from './sound.ts';

// biome-ignore format: a table reads best one row to an entry
const ABILITIES: Record<AbilityId, { ready: string; cast: Patch }> = {
  shove: { ready: 'C5 G5', cast: mix(plop(140, 0.2), whoosh([350, 1700], 0.34), scaled(0.5, boing(180, 320, 0.3))) },
  bubble: { ready: 'D5 A5', cast: mix(bubbling(7, 300, 1.13, 0.05), after(0.25, sine([520, 790], 0.5, { vibrato: { hz: 8, cents: 50 }, attackSeconds: 0.08 }))) },
  charge: { ready: 'E5 A5', cast: mix(whoosh([400, 2600, 900], 0.5), repeated(5, 0.07, (step) => plop(170 + step * 28, 0.08))) },
  slam: { ready: 'G4 D5', cast: mix(thud(68, 0.7), squelch(380, 0.3), after(0.1, scaled(0.4, crunch(600, 0.45)))) },
  frost: { ready: 'A5 E6', cast: mix(whoosh([4800, 1700], 0.6), after(0.08, shatter(1570, 7))) },
  vortex: { ready: 'A4 E5', cast: mix(noise([1900, 700, 260], 1, { resonance: 6, flutterHz: 9, attackSeconds: 0.15, hold: 0.7 }), triangle([440, 110], 1, { gain: 0.5, hold: 0.6, vibrato: { hz: 9, cents: 200 } })) },
  sentry: { ready: 'G5 C6', cast: mix(repeated(5, 0.055, (step) => knock(300 * 1.15 ** step)), after(0.32, thud(140, 0.15), glint(1320, 0.35))) },
};

const swelling = { attackSeconds: 0.45, hold: 0.8 };

// biome-ignore format: a table reads best one row to an entry
const HAZARDS: Record<HazardKind, { warns: Patch; lands: Patch }> = {
  slam: { warns: boing(90, 420, 0.8), lands: mix(thud(52, 0.9), squelch(260, 0.4), scaled(0.5, crunch(420, 0.6))) },
  gooRing: { warns: bubbling(10, 130, 1.08, 0.08), lands: mix(squelch(420, 0.55), plop(110, 0.3), after(0.12, scaled(0.6, bubbling(5, 380, 0.85)))) },
  web: { warns: repeated(9, 0.07, (step) => tick(1300 * 1.1 ** step, 0.04)), lands: mix(whoosh([3200, 900], 0.2), after(0.1, saw([240, 190], 0.35, { lowpassHz: [2200, 300], vibrato: { hz: 30, cents: 70 } }))) },
  egg: { warns: sine([1300, 520], 0.8, { attackSeconds: 0.2, hold: 0.8 }), lands: mix(crunch(1500, 0.14), plop(180), after(0.14, skitter(6, 2600, 0.04))) },
  iceWall: { warns: noise([700, 2400], 0.7, { ...swelling, resonance: 12, flutterHz: 33 }), lands: mix(thud(105, 0.3), crunch(2300, 0.3), glint(780, 0.5)) },
  shard: { warns: repeated(6, 0.11, (step) => glint(1100 * 1.12 ** step, 0.25)), lands: mix(shatter(1900, 5), thud(150, 0.14)) },
  beam: { warns: saw([80, 330], 1.8, { attackSeconds: 1.2, hold: 0.9, lowpassHz: [300, 1900], resonance: 8, flutterHz: 13 }), lands: mix(saw(82, 1.9, { hold: 0.75, lowpassHz: [2200, 800, 500], vibrato: { hz: 31, cents: 80 } }), square(123, 1.9, { gain: 0.4, hold: 0.75, lowpassHz: [900] })) },
  decoy: { warns: mix(sine([311, 330], 0.9, swelling), sine([440, 415], 0.9, swelling)), lands: mix(thud(90, 0.3), whoosh([2200, 300], 0.5)) },
  splash: { warns: after(0.9, sine([1500, 1250, 700], 0.85, { attackSeconds: 0.3, hold: 0.85, vibrato: { hz: 11, cents: 25 } })), lands: mix(crunch(760, 0.12), thud(95, 0.25), after(0.03, squelch(560, 0.35))) },
  timber: { warns: repeated(8, 0.2, (step) => knock(150 + step * step * 4)), lands: mix(thud(48, 0.8), crunch(700, 0.5), after(0.1, scaled(0.5, whoosh([3000, 1200], 0.6)))) },
  root: { warns: noise([120, 380], 1.2, { ...swelling, resonance: 6, flutterHz: 17 }), lands: mix(crunch(520, 0.16), knock(210)) },
  swath: { warns: repeated(3, 0.4, () => noise([2600, 5200], 0.28, { resonance: 14, attackSeconds: 0.1 })), lands: mix(whoosh([700, 5200, 1500], 0.3), after(0.1, glint(2100, 0.5))) },
  pumpkin: { warns: noise([4200, 5000], 1.3, { flutterHz: 43, attackSeconds: 0.1, hold: 0.9, resonance: 3 }), lands: mix(thud(82, 0.4), squelch(470, 0.25), after(0.08, whoosh([400, 1500], 0.45))) },
  tongue: { warns: repeated(3, 0.35, (step) => plop(95 + step * 25, 0.25)), lands: mix(boing(160, 760, 0.2), after(0.16, squelch(680, 0.14)), after(0.3, plop(120, 0.25))) },
  flop: { warns: boing(60, 210, 1.1), lands: mix(thud(46, 0.7), whoosh([2600, 500], 0.7), after(0.2, scaled(0.6, bubbling(6, 240, 0.93)))) },
  mire: { warns: plop(150), lands: plop(120) },
  gallop: { warns: repeated(3, 0.45, () => mix(knock(240), noise([600, 1400], 0.2, { flutterHz: 60 }))), lands: repeated(6, 0.07, (step) => mix(thud(120 - step * 8, 0.12), knock(330 - (step % 3) * 40))) },
  eclipse: { warns: mix(sine([660, 165], 2, swelling), sine([698, 175], 2, swelling)), lands: mix(thud(44, 1.1), scaled(0.5, glint(466, 1))) },
  rift: { warns: repeated(7, 0.22, (step) => scaled(0.5 + step * 0.07, crunch(380 + step * 70, 0.16))), lands: mix(thud(44, 1.1), crunch(300, 0.8), after(0.25, scaled(0.5, whoosh([700, 140], 0.8)))) },
  puddle: { warns: plop(260), lands: plop(180) },
  fire: { warns: whoosh([300, 900], 0.25), lands: mix(whoosh([900, 400], 0.3), scaled(0.6, skitter(4, 3100, 0.06))) },
};

/** Fire is the trail of the player's own Charge, and no threat. */
const hazard = (kind: HazardKind, patch: Patch) => sound(kind === 'fire' ? 'patter' : 'signal', patch);

export const POWER_SOUNDS = {
  cast: ABILITY_IDS.map((id) => ({ ...sound('answer', ABILITIES[id].cast), gain: 1.4 })),
  abilityReady: ABILITY_IDS.map((id) => soft(tuned('event', phrase(chime, 0.08, ABILITIES[id].ready)))),
  hazardWarns: HAZARD_KINDS.map((kind) => ({ ...hazard(kind, HAZARDS[kind].warns), gain: 0.7 })),
  hazardLands: HAZARD_KINDS.map((kind) => {
    const landing = hazard(kind, HAZARDS[kind].lands);
    return kind === 'slam' ? felt([60], landing) : landing;
  }),
  marked: sound('answer', tick(2000), sine(1175, 0.07), after(0.08, sine(1175, 0.16))),
  chain: sound('patter', saw([1500, 600, 1100], 0.1, { flutterHz: 90, lowpassHz: [3200] })),
  burst: sound('event', bloop(150, 0.08), after(0.04, thud(120, 0.22), squelch(800, 0.16))),
  shotBlocked: sound('patter', boing(620, 880, 0.11)),
} satisfies Record<string, Sound | Sound[]>;
