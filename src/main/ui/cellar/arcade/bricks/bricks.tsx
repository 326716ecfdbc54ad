import { multiplierOf } from '../../../../../arcade/bricks/hits.ts';
import { MOST_COMBO, POWERS, type Power } from '../../../../../arcade/bricks/state.ts';
import { Button, Icon, repeats } from '../../../kit/index.ts';
import { arrowKeys, padKeys } from '../../../kit/pad-keys.ts';
import type { CabinetGame, Host } from '../kit/cabinets.ts';
import { Backdrop, Hearts } from '../kit/parts.tsx';
import { POWER_LOOKS } from './art.ts';
import { useCourt } from './use-court.ts';

function Bricks(host: Host) {
  const { game, canvas, paused, pause, press } = useCourt(host);
  const combo = multiplierOf(game);
  const stepsLeft: Partial<Record<Power, number>> = {
    ...game.stepsLeft,
    bubble: Number(game.bubble),
    split: game.balls.length - 1,
  };
  return (
    <div class="arcade-layout">
      <div class="arcade-side">
        <div class="arcade-plates">
          <p class="arcade-plate">
            <Hearts count={game.hearts} of={3} />
          </p>
          <p class="arcade-plate" data-hot={combo > 2 || undefined}>
            Combo <strong key={combo}>×{combo}</strong>
          </p>
          <Button icon="ui-pause" aria-label="Pause" aria-pressed={paused} onClick={() => pause(!paused)} />
        </div>
        <ul class="power-key">
          {POWERS.map((power) => (
            <li key={power} data-on={(stepsLeft[power] ?? 0) > 0 || undefined}>
              <Icon name={POWER_LOOKS[power].icon} />
              <span>
                <b>{POWER_LOOKS[power].name}</b> {POWER_LOOKS[power].blurb}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <button
        type="button"
        class="playfield court"
        data-lead
        {...padKeys({ ...arrowKeys('Move the log'), Menu: ['KeyP', 'Pause'] })}
        aria-label={paused ? 'Go on' : game.balls.length > 0 ? 'In play' : 'Serve'}
        {...repeats()}
        onClick={press}
      >
        <Backdrop stage={game.stage} />
        <canvas ref={canvas} />
      </button>
    </div>
  );
}

export const BRICKS: CabinetGame = {
  Game: Bricks,
  rules: [
    ['structure-log', 'Keep the baby up, and clear the wall. The log’s ends send it sideways.'],
    ['relic-powderKeg', `Each brick before the next bounce pays more, up to ×${MOST_COMBO}. Get behind the wall!`],
    ['ui-nest', 'Catch what falls: all of it helps.'],
  ],
  padControls: 'Left and right move the log. Press to serve.',
  controls: 'Move the mouse or slide a finger, and press to serve. Keys: left and right, Space, and P to pause.',
};
