import { useEffect, useRef } from 'preact/hooks';
import { bossOf } from '../../../content/bosses.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import type { Chapter } from '../../../protocol/saves.ts';
import { formatDuration, percentOf } from '../format.ts';
import { Button, Choice, classes, Select } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { openScreens } from '../screens.ts';
import { jumpTo, REPLAY_SPEEDS, replaySpeed, setReplaySpeed, shown, stopWatching } from './theatre.ts';
import './saves.css';

/** Where each wave begins. A wave that was saved and loaded part of the way through has several chapters. */
function wavesOf(chapters: readonly Chapter[]) {
  const starts = chapters.flatMap(({ wave, startTick }, at) =>
    wave === chapters[at - 1]?.wave ? [] : [{ wave, startTick, at }],
  );
  const lastTick = chapters[chapters.length - 1].endTick;
  return starts.map((start, index) => ({ ...start, endTick: starts[index + 1]?.startTick ?? lastTick }));
}

function pressKey(event: KeyboardEvent): void {
  if (openScreens.peek().length > 1) return;
  if (event.key === 'Escape') void stopWatching();
  else if (event.key === ' ' && !(event.target as Element).closest('button, select'))
    void game.pause(!game.paused.value);
  else return;
  event.preventDefault();
}

export function ReplayBar() {
  const { rules, chapters } = shown.value;
  const tick = useView((view) => view.tick);
  const bar = useRef<HTMLElement>(null);
  const waves = wavesOf(chapters);
  const current = waves.findLast(({ startTick }) => startTick <= tick) ?? waves[0];
  const [firstTick, lastTick] = [waves[0].startTick, waves[waves.length - 1].endTick];
  const timeAt = (at: number) => formatDuration(Math.max(0, at - firstTick) / TICKS_PER_SECOND);
  const ended = tick >= lastTick;
  const playing = !game.paused.value && !ended;

  useEffect(() => {
    bar.current?.focus();
    addEventListener('keydown', pressKey);
    return () => removeEventListener('keydown', pressKey);
  }, []);

  async function playOrPause(): Promise<void> {
    if (ended) await jumpTo(0);
    await game.pause(playing);
  }

  return (
    <section ref={bar} class="replay-bar" aria-label="Replay" tabIndex={-1}>
      {rules !== RULES_ID && (
        <p role="status">
          This run was played under older rules. Each wave begins as it did then, and may go differently from there.
        </p>
      )}
      <div class="timeline">
        {waves.map(({ wave, startTick, endTick, at }) => (
          <button
            key={at}
            type="button"
            tabIndex={-1}
            aria-hidden="true"
            class={classes(bossOf(wave) && 'royal')}
            style={{
              flexGrow: endTick - startTick,
              '--seen': `${percentOf((tick - startTick) / Math.max(1, endTick - startTick))}%`,
            }}
            onClick={() => jumpTo(at)}
          >
            {wave}
          </button>
        ))}
      </div>
      <div class="replay-controls">
        <Button
          tone="gold"
          icon={playing ? 'ui-pause' : 'ui-play'}
          aria-label={playing ? 'Pause the replay' : 'Play the replay'}
          onClick={playOrPause}
        />
        <Select
          label="Jump to wave"
          value={current.at}
          options={waves.map(({ wave, at, startTick }) => {
            const again = waves.some((other) => other.wave === wave && other.at < at);
            return [at, again ? `Wave ${wave}, at ${timeAt(startTick)}` : `Wave ${wave}`] as const;
          })}
          onChange={jumpTo}
        />
        <Choice
          label="Replay speed"
          options={REPLAY_SPEEDS as readonly number[]}
          value={replaySpeed.value}
          nameOf={(speed) => (speed === 0.5 ? '½×' : `${speed}×`)}
          onChoose={setReplaySpeed}
        />
        <span class="quiet">{ended ? 'The end' : `${timeAt(tick)} of ${timeAt(lastTick)}`}</span>
        <Button icon="ui-close" onClick={stopWatching}>
          Leave
        </Button>
      </div>
    </section>
  );
}
