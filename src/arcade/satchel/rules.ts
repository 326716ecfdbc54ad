import { type ArcadeGame, newGame, pick, shuffle } from '../game.ts';
import type { Grid } from '../grid.ts';
import { type Blow, fight, heroHpOf } from './fight.ts';
import { GEAR_KINDS, type Gear, type GearKind, type Square, shapeOf, specOf, squaresOf, TOP_LEVEL } from './gear.ts';

export const SATCHEL_HEARTS = 3;
const FINDS = 3;
// biome-ignore format: columns and rows, by stage
const SIZES = [[3, 3], [4, 3], [4, 3], [4, 4], [4, 4], [5, 4], [5, 4], [5, 5]];

export interface SatchelGame extends ArcadeGame {
  hearts: number;
  /** Packed or on the table. */
  gear: Gear[];
  nextId: number;
}

export function satchelOf(stage: number): Grid {
  const [columns, rows] = SIZES[Math.min(stage, SIZES.length) - 1];
  return { columns, rows };
}

function find(game: SatchelGame, kinds: GearKind[]): void {
  for (const kind of kinds) game.gear.push({ id: game.nextId++, kind, level: 1, turns: 0, at: null });
}

/** The first finds are two weapons and something to put between them. */
export function newSatchel(seed: number): SatchelGame {
  const game: SatchelGame = { ...newGame(seed), hearts: SATCHEL_HEARTS, gear: [], nextId: 0 };
  const weapons = GEAR_KINDS.filter((kind) => specOf(kind).act?.does === 'hit');
  find(game, [...shuffle(game.stream, weapons).slice(0, 2), pick(game.stream, ['foolsGold', 'clover', 'eggTimer'])]);
  return game;
}

export const gearAt = ({ gear }: SatchelGame, [column, row]: Square): Gear | undefined =>
  gear.find((each) => squaresOf(each).some(([x, y]) => x === column && y === row));

/** The other relics that it would lie on. */
export const inTheWay = (game: SatchelGame, gear: Gear): Gear[] => [
  ...new Set(
    squaresOf(gear)
      .flatMap((square) => gearAt(game, square) ?? [])
      .filter(({ id }) => id !== gear.id),
  ),
];

function isInside({ stage }: SatchelGame, gear: Gear): boolean {
  const { columns, rows } = satchelOf(stage);
  return squaresOf(gear).every(([column, row]) => column >= 0 && row >= 0 && column < columns && row < rows);
}

/** The ways in which it covers a square without sticking out: those that displace least first, and then the most central. */
export function fitsOver(game: SatchelGame, gear: Gear, [column, row]: Square): Gear[] {
  const shape = shapeOf(gear);
  const offCentre = ([x, y]: Square) =>
    shape.reduce((sum, each) => sum + Math.abs(each[0] - x) + Math.abs(each[1] - y), 0);
  return shape
    .toSorted((one, other) => offCentre(one) - offCentre(other))
    .map(([x, y]): Gear => ({ ...gear, at: [column - x, row - y] }))
    .filter((laid) => isInside(game, laid))
    .sort((one, other) => inTheWay(game, one).length - inTheWay(game, other).length);
}

/** Lays a relic down, in the satchel or on the table. Whatever was in its way goes to the table. */
export function lay(game: SatchelGame, { id, turns, at }: Pick<Gear, 'id' | 'turns' | 'at'>): boolean {
  const own = game.gear.find((each) => each.id === id);
  const laid = own && { ...own, turns, at };
  if (game.over || !laid || !isInside(game, laid)) return false;
  const displaced = inTheWay(game, laid);
  game.gear = game.gear.map((each) => (each === own ? laid : displaced.includes(each) ? { ...each, at: null } : each));
  return true;
}

export const mayJoin = (one: Gear, other: Gear): boolean =>
  one.id !== other.id && one.kind === other.kind && one.level + other.level <= TOP_LEVEL;

/** Adds a relic's levels to its twin's. */
export function join(game: SatchelGame, id: number, intoId: number): boolean {
  const [gear, into] = [id, intoId].map((wanted) => game.gear.find((each) => each.id === wanted));
  if (game.over || !gear || !into || !mayJoin(gear, into)) return false;
  const joined = { ...into, level: into.level + gear.level };
  game.gear = game.gear.filter((each) => each !== gear).map((each) => (each === into ? joined : each));
  return true;
}

/** Fights the stage's foe. What was left on the table is lost, and there are new finds, win or lose. */
export function setOut(game: SatchelGame): Blow[] {
  if (game.over) return [];
  game.gear = game.gear.filter(({ at }) => at);
  const blows = fight(game.gear, game.stage);
  const { foeHp, heroHp } = blows[blows.length - 1];
  if (foeHp === 0) {
    game.score += game.stage * (100 + Math.round((100 * heroHp) / heroHpOf(game.stage)));
    game.stage++;
  } else game.over = --game.hearts === 0;
  if (!game.over) find(game, shuffle(game.stream, [...GEAR_KINDS]).slice(0, FINDS));
  return blows;
}
