import { useState } from 'preact/hooks';
import { columnOf, rowOf } from '../../../../../arcade/grid.ts';
import { type Gear, type Square, squaresOf } from '../../../../../arcade/satchel/gear.ts';
import {
  fitsOver,
  gearAt,
  inTheWay,
  join,
  lay,
  mayJoin,
  type SatchelGame,
  satchelOf,
} from '../../../../../arcade/satchel/rules.ts';
import { animate, burst, find, say, spot } from '../kit/juice.ts';
import { hear } from '../kit/sound.ts';

/** Spots below zero are the relics on the table. */
export const spotOf = ({ id }: Gear): number => -1 - id;

/** The hand that packs. A relic that is put down stays chosen, so that it can still be turned or taken out. */
export function usePacking(game: SatchelGame) {
  const [hand, setHand] = useState<{ id: number; turns: number; held: boolean } | null>(null);
  const [pointed, point] = useState<number | null>(null);
  const grid = satchelOf(game.stage);
  const squareOf = (cell: number): Square => [columnOf(grid, cell), rowOf(grid, cell)];
  const gearOn = (at: number) => (at < 0 ? game.gear.find((gear) => spotOf(gear) === at) : gearAt(game, squareOf(at)));
  const own = game.gear.find(({ id }) => id === hand?.id);
  const chosen = own && hand ? { ...own, turns: hand.turns } : undefined;
  const held = hand?.held ? chosen : undefined;
  const choose = ({ id, turns }: Gear, isHeld: boolean) => setHand({ id, turns, held: isHeld });

  /** Puts what is held on a spot of a game, which may be a copy. Gives the relic that it has become. */
  function putOn(target: SatchelGame, at: number): Gear | undefined {
    const twin = gearOn(at);
    if (!held) return undefined;
    if (twin && join(target, held.id, twin.id)) return target.gear.find(({ id }) => id === twin.id);
    // It turns by itself only where it could not otherwise lie at all, as a T in a corner.
    const turnings = at < 0 ? [] : [0, 1, 2, 3].map((more) => ({ ...held, turns: (held.turns + more) % 4 }));
    const [way] = turnings.flatMap((turned) => fitsOver(game, turned, squareOf(at)));
    return way && lay(target, way) ? way : undefined;
  }

  function press(at: number): void {
    const put = putOn(game, at);
    const under = gearOn(at);
    if (!put) {
      if (under) choose(under, under.id !== held?.id);
      else if (held) hear('nope');
      return;
    }
    const joined = put.id !== held?.id;
    choose(put, false);
    hear(joined ? 'merge' : 'land', joined ? put.level : 0);
    animate(find(`.pieces [data-gear="${put.id}"]`), { scale: [1.15, 0.95, 1] }, 220);
    if (!joined) return;
    burst(spot(at), 'var(--gold)', 10);
    say(spot(at), `Level ${put.level}!`, 'var(--gold)');
  }

  /** One that is packed turns where it lies if it can, and otherwise comes into the hand. */
  function turn(): void {
    if (!chosen) return;
    const turned = { ...chosen, turns: (chosen.turns + 1) % 4 };
    const ways = held ? [] : squaresOf(chosen).flatMap((square) => fitsOver(game, turned, square));
    const way = ways.find((each) => inTheWay(game, each).length === 0);
    choose(turned, !(way && lay(game, way)));
    hear('slide');
  }

  function takeOut(): void {
    if (chosen && lay(game, { ...chosen, at: null })) setHand(null);
  }

  const preview = { ...game };
  const ghost = pointed === null ? undefined : putOn(preview, pointed);
  const twins = game.gear.filter((gear) => held && mayJoin(held, gear));
  const subject = ghost ?? held ?? (pointed === null ? undefined : gearOn(pointed)) ?? chosen;
  return {
    grid,
    chosen,
    held,
    preview,
    ghost,
    twins,
    subject,
    gearOn,
    choose,
    point,
    press,
    turn,
    takeOut,
    letGo: () => setHand(null),
  };
}
