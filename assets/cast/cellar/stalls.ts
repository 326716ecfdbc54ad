// The keepers at their places.

import {
  contactShadow,
  ellipse,
  fill,
  line,
  mirrored,
  type Pen,
  part,
  place,
  roundRect,
  soft,
  tube,
} from '../../kit/index.ts';
import { BONE, GILDED, GOLD, HANDLE, TIMBER } from '../../kit/materials.ts';
import { fence, type KeeperMood, witch } from './keepers.ts';
import { flame, flask, IRON, IRONWORK, OAK, planks } from './parts.ts';
import { type Piece, type Sheet, standing } from './piece.ts';
import { CONTRABAND } from './wares.ts';

/** Only a calm face blinks. */
function keeper(draw: typeof fence, mood: KeeperMood, y: number, scale: number): Sheet[] {
  const sheet = (face: KeeperMood) => (pen: Pen) => place(pen, { y, scale }, () => draw(pen, face));
  const body: Sheet = { draw: sheet(mood), motion: 'breathe' };
  return mood === 'calm' ? [body, { draw: sheet('blinking'), motion: 'blink' }] : [body];
}

function booth(pen: Pen): void {
  contactShadow(pen, 128, 12);
  part(pen, roundRect(-112, -252, 224, 200), '#2c1c3c', {
    depth: 0,
    inside() {
      for (let x = -96; x < 112; x += 32) line(pen, `M${x} -250q6 90 0 190`, '#180e26', 7, 0.7);
      soft(pen, 0, -150, 120, 110, '#ff9848', 0.5);
    },
  });
  mirrored(pen, () => tube(pen, 'M114 -256V0', HANDLE, 9));
  part(pen, `M-130 -250L-108 -284H108L130 -250${'q-16.25 22 -32.5 0'.repeat(8)}Z`, '#a02c48', {
    inside() {
      for (let at = 0; at < 8; at += 2)
        fill(pen, `M${at * 27 - 108} -286h27L${at * 32.5 - 97.5} -250v20h-32.5v-20Z`, '#342848');
    },
  });
}

function counter(pen: Pen): void {
  planks(pen, -116, -62, 232, 64);
  part(pen, roundRect(-126, -72, 252, 15, 5), '#c48a4c', TIMBER);
  place(pen, { x: -92, y: -70, scale: 0.5 }, () => CONTRABAND.tonic.draw(pen));
  place(pen, { x: 62, y: -34, angle: 0.12 }, () =>
    part(pen, roundRect(-20, -17, 40, 32), BONE, {
      depth: 2,
      inside: () => line(pen, 'M-13 -8H13M-13 -1H8M-13 6H0', '#8c6848', 2),
    }),
  );
  for (const y of [-75, -81, -87]) part(pen, ellipse(98, y, 12, 5), GOLD, { ...GILDED, depth: 2 });
  place(pen, { x: -72, y: 4, scale: 0.5 }, () => CONTRABAND.fuse.draw(pen));
}

export const marketStall = (mood: KeeperMood): Piece =>
  standing(272, 290, { draw: booth }, ...keeper(fence, mood, -66, 1.08), { draw: counter });

function cauldron(pen: Pen): void {
  contactShadow(pen, 100, 12);
  mirrored(pen, () => {
    tube(pen, 'M44 -22L56 0', IRON, 11);
    tube(pen, ellipse(78, -56, 10), '#8c90a8', 4);
  });
  part(pen, 'M-62 -80C-98 -40 -62 -8 0 -8C62 -8 98 -40 62 -80Z', IRON, {
    ...IRONWORK,
    depth: 10,
    over: () => soft(pen, 0, 0, 70, 36, '#ff8830', 0.7),
  });
  part(pen, ellipse(0, -82, 72, 16), '#6c6c90', { ...IRONWORK, depth: 3 });
  part(pen, ellipse(0, -83, 61, 10), '#88f048', { depth: 0, inside: () => soft(pen, 0, -84, 50, 9, '#f0ffb0', 1) });
  part(pen, 'M-46 -76Q-34 -72 -20 -73Q-20 -48 -28 -48Q-34 -48 -35 -62Q-46 -58 -46 -76Z', '#88f048', { depth: 2 });
  flask(pen, -108, 2, 62, '#f068c8');
  flask(pen, 106, 4, 46, '#58c8f0');
}

function fire(pen: Pen): void {
  for (const [x, height] of [
    [-24, 28],
    [22, 30],
    [0, 42],
  ])
    flame(pen, x, 2, height);
  tube(pen, 'M-38 5L30 0M-24 -1L38 6', OAK, 7);
}

function bubbles(pen: Pen): void {
  for (const [x, y, radius] of [
    [-48, -96, 7],
    [-64, -118, 4],
    [20, -90, 5],
    [-14, -88, 4],
  ])
    part(pen, ellipse(x, y, radius), '#b8ff78', { depth: 1.5, weight: 0.5 });
}

export const witchHearth = (mood: KeeperMood): Piece =>
  standing(
    272,
    290,
    { draw: (pen) => soft(pen, 0, -125, 134, 134, '#70f060', 0.4), motion: 'glow' },
    ...keeper(witch, mood, -78, 1.08),
    { draw: cauldron },
    { draw: fire, motion: 'flicker' },
    { draw: bubbles, motion: 'steam' },
  );
