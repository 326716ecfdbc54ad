import { HERO } from '../../../content/hero.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue } from '../effects/events.ts';
import { looksOf } from '../effects/herd.ts';
import { count } from '../effects/statistics.ts';
import { studOf } from '../formulas/herd.ts';
import { powersOnOffer } from '../formulas/hero.ts';
import { rowOf } from '../state/table.ts';
import type { Handler } from './handler.ts';

export const steer: Handler<'steer'> = (world, { to = null, along = null, after = 0 }) => {
  const { hero } = world.run;
  if (!hero) return 'locked';
  if (hero.downTicks > 0) return 'heroDown';
  if (after !== 0 && rowOf(world.enemies, after) < 0) return 'gone';
  const setsOff = hero.stillTicks > 0 || hero.orderTicks === 0;
  if (setsOff && (to || along || after)) count(world, 'steers');
  Object.assign(hero, { to, along, after, orderTicks: ticks(along ? HERO.holdSeconds : HERO.aloneSeconds) });
  return null;
};

export const breedHero: Handler<'heroStud'> = (world, { stud: id }) => {
  const { hero } = world.run;
  const stud = studOf(world, id);
  if (!hero) return 'locked';
  if (!stud) return 'gone';
  Object.assign(hero, { stud: id, looks: looksOf(stud) });
  cue(world, CUE.heroGrows, hero.x, hero.y);
  return null;
};

export const choosePower: Handler<'power'> = (world, { power }) => {
  const { hero } = world.run;
  if (!hero || !powersOnOffer(world).includes(power)) return 'locked';
  hero.powers.push(power);
  hero.conker = { x: hero.x, y: hero.y, stepX: 0, stepY: 0 };
  cue(world, CUE.heroGrows, hero.x, hero.y);
  return null;
};
