import { useMemo, useState } from 'preact/hooks';
import { columnOf, neighboursOf } from '../../../../../arcade/grid.ts';
import { firstSwap, MATCH_GRID } from '../../../../../arcade/match/board.ts';
import { foeHpOf, foeOf, type MatchBeat, MOVES, newMatch, swap, WEAKNESS } from '../../../../../arcade/match/rules.ts';
import { STRAINS } from '../../../../../content/strains.ts';
import { enemyIcon } from '../../../../enemy-icon.ts';
import { classes, Icon } from '../../../kit/index.ts';
import type { CabinetGame, Host } from '../kit/cabinets.ts';
import { find, jolt } from '../kit/juice.ts';
import { Backdrop, Health, nameOfFoe } from '../kit/parts.tsx';
import { Piece, Playfield } from '../kit/playfield.tsx';
import { hear } from '../kit/sound.ts';
import { useBeats } from '../kit/use-beats.ts';
import { useDrag } from '../kit/use-drag.ts';
import { useKeys } from '../kit/use-keys.ts';
import { Baby, Jelly, nameOf } from './jelly.tsx';
import { showBeat } from './show.ts';

const FEW_MOVES = 3;

function Match({ seed, keep, show }: Host) {
  const [game] = useState(() => newMatch(seed));
  const [chosen, choose] = useState<number | null>(null);
  const { beat, play } = useBeats<MatchBeat>(
    (next) => {
      show({ ...next.game, over: false });
      return showBeat(next);
    },
    () => show({ ...game }),
  );
  const { board, stage, moves, foeHp, weakness } = beat?.game ?? game;
  const hint = useMemo(() => (beat ? undefined : firstSwap(board)), [board, beat]);
  const areNeighbours = (from: number, to: number) => neighboursOf(MATCH_GRID, from).includes(to);

  function trySwap(from: number, to: number): void {
    choose(null);
    if (beat || game.over) return;
    const beats = swap(game, from, to);
    keep(game.score);
    if (beats.length > 0) return void play(beats);
    hear('nope');
    for (const cell of [from, to]) jolt(find(`.piece-${board[cell]?.id}`));
  }

  useKeys((key) => {
    if (key !== 'escape' || chosen === null) return false;
    choose(null);
    return true;
  });

  const drag = useDrag({
    over(from, to) {
      if (to === null || !areNeighbours(from, to)) return false;
      trySwap(from, to);
      return true;
    },
  });

  // New pieces fall as one column, as far as there are new ones in it.
  const [newest] = useState({ id: -1 });
  const pieces = board.flatMap((piece, cell) => (piece ? [{ piece, cell, fresh: piece.id > newest.id }] : []));
  newest.id = Math.max(newest.id, ...pieces.map(({ piece }) => piece.id));
  const fallOf = (cell: number) =>
    beat?.type === 'pop'
      ? 0
      : pieces.filter((each) => each.fresh && columnOf(MATCH_GRID, each.cell) === columnOf(MATCH_GRID, cell)).length;

  return (
    <div class="arcade-layout" {...drag}>
      <div class="arcade-side">
        <div class="match-foe arcade-scene">
          <Backdrop stage={stage} />
          <Icon key={stage} name={enemyIcon(foeOf(stage))} />
          <b>{nameOfFoe(foeOf(stage))}</b>
          <Health who="the foe" hp={foeHp} of={foeHpOf(stage)} tone="red" />
        </div>
        <div class="arcade-plates" role="status">
          <p class={classes('arcade-plate', moves <= FEW_MOVES && 'running-out')}>
            <strong key={moves}>{moves}</strong> {moves === 1 ? 'move' : 'moves'}
          </p>
          <p class="arcade-plate">
            <span key={weakness} class="weakness">
              <Baby strain={weakness} />
            </span>
            {STRAINS[weakness].name} hits ×{WEAKNESS}
          </p>
        </div>
      </div>
      <Playfield
        grid={MATCH_GRID}
        label="Slimes"
        busy={beat !== null}
        chosen={chosen}
        describe={(cell) => (board[cell] ? nameOf(board[cell]) : 'Empty')}
        onPress={(cell) =>
          chosen !== null && areNeighbours(chosen, cell) ? trySwap(chosen, cell) : choose(cell === chosen ? null : cell)
        }
        onArrow={(from, to) => from === chosen && trySwap(from, to)}
      >
        {pieces
          .sort((one, other) => one.piece.id - other.piece.id)
          .map(({ piece, cell, fresh }) => (
            <Piece
              key={piece.id}
              grid={MATCH_GRID}
              cell={cell}
              falls={fresh ? fallOf(cell) : 0}
              class={classes(
                `piece-${piece.id} is-${piece.kind}`,
                cell === chosen && 'lifted',
                hint?.includes(cell) && 'hinted',
              )}
            >
              <Jelly {...piece} />
            </Piece>
          ))}
      </Playfield>
    </div>
  );
}

export const MATCH: CabinetGame = {
  Game: Match,
  rules: [
    ['pickup-baby', 'Swap neighbours to line up three. Each slime that pops hits the foe.'],
    [
      'ui-target',
      `The foe’s weakness hits ×${WEAKNESS}. See it off for ${MOVES.perFoe} more moves. Any over ${MOVES.most} become points.`,
    ],
    ['pickup-goldenSlime', 'Four in a line, a corner or five makes a special. Try swapping two specials.'],
    ['structure-boulder', 'A boulder crumbles when a slime pops beside it.'],
  ],
  padControls: 'Press a slime, and then push it towards its neighbour.',
  controls: 'Drag a slime, or press one and then its neighbour. Keys: arrows, and Enter before the arrow that swaps.',
};
