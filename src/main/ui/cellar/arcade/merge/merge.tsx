import { useState } from 'preact/hooks';
import { iconOf, isAlike, nameOf } from '../../../../../arcade/merge/goods.ts';
import {
  CELLS,
  carry,
  itemAt,
  MERGE_GRID,
  type MergeBeat,
  newMerge,
  ORDERS_PER_STAGE,
  partnersOf,
  place,
} from '../../../../../arcade/merge/rules.ts';
import { classes, Icon } from '../../../kit/index.ts';
import type { CabinetGame, Host } from '../kit/cabinets.ts';
import { burst, find, fly, headline, jolt, say, spot } from '../kit/juice.ts';
import { Piece, Playfield, placeOf } from '../kit/playfield.tsx';
import { hear } from '../kit/sound.ts';
import { useBeats } from '../kit/use-beats.ts';
import { useDrag } from '../kit/use-drag.ts';
import { useKeys } from '../kit/use-keys.ts';
import { HAND, Stall } from './stall.tsx';

const COLOURS = ['#ff9cd0', '#9cec70', '#ffd93b'];

/** Gives its length in ms. */
function showBeat(beat: MergeBeat): number {
  const here = spot(beat.cell);
  if (beat.type === 'merge') {
    for (const { cell, item } of beat.from) fly(iconOf(item), spot(cell), here, 170);
    burst(here, COLOURS[beat.from[0].item.family]);
    say(here, `+${beat.points}`);
    hear('merge', beat.from[0].item.tier + beat.chain - 1);
    if (beat.chain > 2) headline(`Chain of ${beat.chain}!`, '#ffb0e0');
    return 270;
  }
  if (beat.type === 'order') {
    const customer = find(`.market-orders li:nth-child(${beat.order + 1}) .wanted`);
    fly(iconOf(beat.item), here, customer, 420);
    burst(here, 'var(--gold)', 12);
    say(here, `Sold! +${beat.points}`, 'var(--gold)');
    hear('paid');
    return 320;
  }
  hear(beat.type === 'place' ? 'land' : 'stage');
  if (beat.type === 'place') return 130;
  headline(`Stage ${beat.game.stage}: mind the boulder`);
  return 300;
}

function Merge({ seed, keep, show }: Host) {
  const [game] = useState(() => newMerge(seed));
  const [lifted, lift] = useState<number | null>(null);
  const [pointed, point] = useState<number | null>(null);
  const { beat, play } = useBeats<MergeBeat>(
    (next) => {
      show({ ...next.game, over: false });
      return showBeat(next);
    },
    () => show({ ...game }),
  );
  const shown = beat?.game ?? game;
  const moving = (lifted !== null && itemAt(game, lifted)) || game.queue[0];
  const mayLift = (cell: number) => game.gloves > 0 && itemAt(game, cell) !== null;

  function put(from: number | null, to: number): void {
    const beats = from === null || from === HAND ? place(game, to) : carry(game, from, to);
    lift(null);
    keep(game.score);
    if (beats.length > 0) return void play(beats);
    hear('nope');
    jolt(itemAt(game, to) && game.gloves === 0 ? find('.market-gloves') : spot(to));
  }

  function press(cell: number): void {
    const under = itemAt(game, cell);
    if (cell === lifted) lift(null);
    else if (under && mayLift(cell) && !(lifted !== null && isAlike(under, moving))) lift(beat ? null : cell);
    else put(lifted, cell);
  }

  useKeys((key) => {
    if (key !== 'escape' || lifted === null) return false;
    lift(null);
    return true;
  });

  const drag = useDrag({
    over(from, to) {
      lift(mayLift(from) ? from : null);
      point(to);
      return false;
    },
    drop(from, to) {
      point(null);
      if (to === null || to === from || to === HAND) lift(null);
      // A finger that slips off an empty cell meant the one that it ends on.
      else put(game.board[from] === null ? null : from, to);
    },
  });

  const partners = (cell: number) => partnersOf(game, cell, moving).filter((other) => other !== lifted);
  const merges = (cell: number) => {
    const under = itemAt(game, cell);
    return under
      ? lifted !== null && cell !== lifted && isAlike(under, moving)
      : !game.board[cell] && partners(cell).length > 0;
  };
  const aim = !beat && pointed !== null && game.board[pointed] === null ? pointed : null;
  const pieces = CELLS.flatMap((cell) => (shown.board[cell] ? [{ cell, item: itemAt(shown, cell) }] : []));
  const describe = (cell: number) => {
    const item = itemAt(shown, cell);
    return `${item ? nameOf(item) : shown.board[cell] ? 'Boulder' : 'Empty'}${merges(cell) ? ', merges' : ''}`;
  };

  return (
    <div class="arcade-layout" {...drag}>
      <Stall {...shown} />
      <Playfield
        grid={MERGE_GRID}
        label="Stall"
        busy={beat !== null}
        chosen={lifted}
        lit={beat ? [] : CELLS.filter(merges)}
        describe={describe}
        onPress={press}
        onPoint={point}
      >
        {pieces.map(({ cell, item }) => (
          <Piece
            key={item?.id ?? `boulder ${cell}`}
            grid={MERGE_GRID}
            cell={cell}
            falls={item ? 0 : 4}
            class={classes(
              item ? `good family-${item.family}` : 'is-boulder',
              cell === lifted && 'lifted',
              aim !== null && partners(aim).includes(cell) && 'eager',
            )}
          >
            <Icon name={item ? iconOf(item) : 'structure-boulder'} />
            {item && <b class="tier">{item.tier + 1}</b>}
          </Piece>
        ))}
        {aim !== null && (
          <div key="ghost" class="arcade-piece good ghostly" style={placeOf(MERGE_GRID, aim)}>
            <div>
              <Icon name={iconOf(moving)} />
            </div>
          </div>
        )}
      </Playfield>
    </div>
  );
}

export const MERGE: CabinetGame = {
  Game: Merge,
  rules: [
    ['ui-egg', 'Put each thing beside its like, and they merge there into the next thing up. Four at once go up two.'],
    ['ui-pedlar', 'Make what the customers want. Quick work earns a tip; a full stall ends the day.'],
    ['ui-hand', 'Each sale pays a glove, which carries one thing to an empty square or onto its like.'],
    ['structure-boulder', `After every ${ORDERS_PER_STAGE} sales a boulder takes a square for good.`],
  ],
  padControls: 'Press an empty square to put down, or a thing to carry it.',
  controls: 'Press an empty square to put down, or a thing to carry it. Keys: arrows and Enter.',
};
