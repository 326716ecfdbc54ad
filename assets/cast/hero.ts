import { SLIME_MOODS } from '../../src/content/sprites/cast.ts';
import { BODY_WIDTHS } from '../../src/content/sprites/jelly.ts';
import { type Drawing, ellipse, fill, gloss, line, type Pen, part, place, roundRect, tube } from '../kit/index.ts';
import { GILDED, GOLD } from '../kit/materials.ts';
import { drawFace } from './slimes/face.ts';
import { type JellyColours, jelly } from './slimes/jelly.ts';
import { type Slime, slimeBody, slimeFace, slimeMask } from './slimes/slime.ts';

// A woodland outlaw: an acorn for a helmet, a thorn for a sword, and somebody's picnic cloth for a cape.

const PEARL: JellyColours = { tint: '#ffffff', key: '#f4ecdc', deep: '#b8a8d0', outline: '#4a3560', belly: '#fff3b8' };
const CLOTH = { colour: '#e8283c', outline: '#5c0c1c' };
const BARK = '#4a2810';

function thorn(pen: Pen): void {
  const blade = 'M-6 -10L-7 -30L-15 -38L-6 -40Q-5 -66 4 -88Q9 -68 7 -54L15 -51L7 -44L6 -10Z';
  part(pen, blade, '#8cd848', { outline: '#1c4c18', depth: 0, inside: () => fill(pen, 'M0 0L2 -90H18V0Z', '#54a830') });
  tube(pen, 'M0 -8V8', '#8c5428', 5, BARK);
  part(pen, 'M-17 -17Q0 -8 17 -17Q12 -2 0 -3Q-12 -2 -17 -17Z', GOLD, { ...GILDED, depth: 2 });
}

function acornCap(pen: Pen): void {
  part(pen, 'M-8 -14Q-22 -52 -62 -46Q-56 -38 -60 -34Q-48 -32 -49 -24Q-36 -25 -34 -16Q-22 -18 -8 -14Z', '#ffc82c', {
    outline: '#7a4408',
    depth: 3,
    over: () => line(pen, 'M-10 -15Q-28 -38 -54 -43', '#c87c10', 1.6),
  });
  tube(pen, 'M3 -24Q4 -36 12 -39', '#8c5428', 5.5, BARK);
  part(pen, 'M-40 2C-42 -36 42 -36 40 2Q0 -5 -40 2Z', '#b87434', {
    outline: BARK,
    depth: 5,
    inside() {
      for (let x = -48; x <= 48; x += 13)
        line(pen, `M${x - 14} 2L${x + 14} -30M${x + 14} 2L${x - 14} -30`, '#7c4418', 1.4);
      gloss(pen, -18, -17, 7, -0.4);
    },
  });
  tube(pen, 'M-40 2Q0 -6 40 2', '#dca058', 6, BARK);
}

/** It streams to the left from the origin, which is the back of the neck. */
function cape(pen: Pen): void {
  const cloth = 'M6 -10Q-22 -22 -46 -12Q-62 -6 -78 -14Q-70 0 -80 10Q-66 12 -68 28Q-52 22 -46 36Q-20 26 6 26Z';
  part(pen, cloth, CLOTH.colour, {
    outline: CLOTH.outline,
    depth: 6,
    inside() {
      for (const x of [-62, -40, -18]) line(pen, `M${x} -24Q${x - 4} 8 ${x + 4} 40`, '#fff', 6, 0.3);
      for (const y of [-2, 18]) line(pen, `M10 ${y}Q-40 ${y - 8} -84 ${y + 4}`, '#fff', 6, 0.3);
    },
  });
}

function plaster(pen: Pen): void {
  for (const angle of [0.7, -0.7])
    place(pen, { x: -31, y: 13, angle }, () =>
      part(pen, roundRect(-9, -3, 18, 6, 2.5), '#ffc890', { outline: '#9c5c30', depth: 0, weight: 0.4 }),
    );
}

const hero: Slime = {
  size: BODY_WIDTHS.hero,
  face: { y: -40, scale: 0.95, lines: PEARL.outline, iris: '#48d878', mouth: 'grin', brows: 'proud', extra: plaster },
  body(pen, { attacking }) {
    place(pen, { x: 52, y: attacking ? -32 : -22, angle: attacking ? 1.6 : 0.36 }, () => thorn(pen));
    jelly(pen, PEARL, { highlight: [-34, -46] });
    tube(pen, 'M-47 -22Q-30 -6 -2 -5Q28 -4 47 -20', CLOTH.colour, 6, CLOTH.outline);
    part(pen, ellipse(6, -5, 6.5), GOLD, { ...GILDED, depth: 2, weight: 0.7 });
    place(pen, { x: -3, y: -70, scale: 0.9, angle: attacking ? -0.28 : -0.16 }, () => acornCap(pen));
  },
};

const drawn = (draw: Drawing['draw']): Drawing => ({ size: hero.size, draw });

/** Rolled up in its cape, about the origin. */
export function ball(pen: Pen): void {
  part(pen, ellipse(0, 0, 44), PEARL.key, {
    outline: PEARL.outline,
    depth: 6,
    inside() {
      for (const angle of [0, 2.1, 4.2])
        place(pen, { angle }, () => fill(pen, 'M0 0Q6 -34 40 -34L54 -4Q24 -22 0 0Z', CLOTH.colour));
    },
  });
  place(pen, { y: -26, scale: 0.66 }, () => acornCap(pen));
}

export function conker(pen: Pen): void {
  const spikes = Array.from({ length: 20 }, (_, at) => {
    const [reach, angle] = [at % 2 === 0 ? 36 : 25, (at * Math.PI) / 10];
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
  });
  part(pen, `M${spikes.join('L')}Z`, '#b4dc48', { outline: '#2c5014', depth: 4 });
  part(pen, ellipse(1, -1, 16), '#9c4818', { outline: BARK, depth: 4, over: () => gloss(pen, -5, -7, 6, -0.6) });
}

function puddle(pen: Pen): void {
  place(pen, { x: -20, y: -12, scale: 0.8 }, () => cape(pen));
  const path = 'M-58 -6Q-60 -22 -34 -26Q-20 -42 8 -40Q36 -38 42 -24Q64 -20 60 -4Q50 8 20 5Q0 10 -24 5Q-52 8 -58 -6Z';
  jelly(pen, PEARL, { path, height: 40 });
  drawFace(pen, { ...hero.face, y: -22, scale: 0.72 }, 'ouch');
  place(pen, { x: 62, y: -8, scale: 0.62, angle: 0.7 }, () => acornCap(pen));
}

const caped = (pen: Pen) => place(pen, { x: -34, y: -34 }, () => cape(pen));

/** With its cape and its face, for icons. */
export const wholeHero: Drawing = drawn((pen) => {
  place(pen, { x: 14, scale: 0.8 }, () => caped(pen));
  hero.body(pen, {});
  drawFace(pen, hero.face, 'face');
});

export const HERO_DRAWINGS: Record<string, Drawing> = {
  hero: slimeBody(hero, {}),
  'hero.attack': slimeBody(hero, { attacking: true }),
  'mask.hero': slimeMask(hero, {}),
  'mask.hero.attack': slimeMask(hero, { attacking: true }),
  ...Object.fromEntries(SLIME_MOODS.map((mood) => [`hero.${mood}`, slimeFace(hero, mood)])),
  'hero.cape': drawn((pen) => place(pen, { x: -32, y: -40, scale: 0.72, angle: -0.6 }, () => cape(pen))),
  'hero.capeUp': drawn((pen) => place(pen, { x: -34, y: -40, angle: 0.2 }, () => cape(pen))),
  'hero.capeOut': drawn((pen) => place(pen, { x: -34, y: -38, angle: -0.08 }, () => cape(pen))),
  'hero.ball': drawn(ball),
  'hero.down': drawn(puddle),
  'hero.conker': drawn(conker),
};
