import { multiplierOf } from '../../../../../arcade/bricks/hits.ts';
import { type BricksEvent, type BricksGame, middleOf, type Point } from '../../../../../arcade/bricks/state.ts';
import type { Brick } from '../../../../../arcade/bricks/walls.ts';
import { reducedMotion } from '../../../../settings.ts';
import { cssColour } from '../../../kit/cosmetic.tsx';
import { find, headline, jolt } from '../kit/juice.ts';
import { hear } from '../kit/sound.ts';
import { coloursOf, POWER_LOOKS } from './art.ts';

/** What is drawn besides the game, each thing with the time of its birth in seconds. */
export interface Effects {
  now: number;
  drops: (Point & { born: number; dx: number; dy: number; colour: string })[];
  figures: (Point & { born: number; text: string })[];
  flashes: (Point & { born: number; kind: 'blast' | 'bolt' })[];
  struck: WeakMap<Brick, number>;
  bounced: number;
  built: number;
}

export const noEffects = (): Effects => ({
  now: 1,
  drops: [],
  figures: [],
  flashes: [],
  struck: new WeakMap(),
  bounced: 0,
  built: 0,
});

function splash(effects: Effects, brick: Brick, count: number): void {
  if (reducedMotion.peek()) return;
  const { body, face } = coloursOf(brick);
  const { x, y } = middleOf(brick);
  for (let at = 0; at < count; at++) {
    const [dx, dy] = [Math.random() * 220 - 110, Math.random() * 170 - 130];
    effects.drops.push({ x: x + dx / 7, y, dx, dy, born: effects.now, colour: cssColour(at % 2 ? body : face) });
  }
}

export function react(effects: Effects, game: BricksGame, event: BricksEvent): void {
  const born = effects.now;
  switch (event.type) {
    case 'wall':
      hear('tap');
      break;
    case 'paddle':
    case 'saved':
      effects.bounced = born;
      hear('bounce', event.type === 'saved' ? 3 : 0);
      break;
    case 'dent':
      effects.struck.set(event.brick, born);
      splash(effects, event.brick, 3);
      hear(event.brick.kind === 'king' ? 'bitten' : 'crack');
      break;
    case 'bolt':
      effects.flashes.push({ ...middleOf(event.brick), born, kind: 'bolt' });
      hear('crack');
      break;
    case 'break': {
      const { brick, points } = event;
      splash(effects, brick, brick.kind === 'king' ? 40 : 8);
      effects.figures.push({ ...middleOf(brick), born, text: `${points}` });
      if (brick.kind === 'jelly' || brick.kind === 'stone') {
        hear('pop', multiplierOf(game) - 1);
        break;
      }
      effects.flashes.push({ ...middleOf(brick), born, kind: 'blast' });
      jolt(find('.playfield'));
      hear('boom');
      break;
    }
    case 'power':
      effects.figures.push({ x: game.paddleX, y: 390, born, text: `${POWER_LOOKS[event.power].name}!` });
      hear('power');
      break;
    case 'lost':
      jolt(find('.playfield'));
      hear('lost');
      break;
    case 'stage':
      effects.built = born;
      headline(`Stage ${game.stage}`);
      hear('stage');
      break;
  }
}
