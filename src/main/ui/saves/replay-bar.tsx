import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isBossWave } from '../../../content/bosses.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { type Chapter, type Mismatch, RULES_VERSION } from '../../../protocol/replays.ts';
import { actionOf, keyOf } from '../../keys/keys.ts';
import { settings } from '../../settings.ts';
import { formatDuration, percentOf } from '../format.ts';
import { Button, Choice, classes, Select } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { openScreens } from '../screens.ts';
import { jumpTo, REPLAY_SPEEDS, replaySpeed, setReplaySpeed, shown, stopWatching } from './theatre.ts';
import './saves.css';

/** Where each wave begins. A wave that was retried has several chapters. */
function wavesOf(chapters: readonly Chapter[]) {
  const starts = chapters.flatMap(({ wave, startTick }, at) =>
    wave === chapters[at - 1]?.wave ? [] : [{ wave, startTick, at }],
  );
  const lastTick = chapters[chapters.length - 1].endTick;
  return starts.map((start, index) => ({ ...start, endTick: starts[index + 1]?.startTick ?? lastTick }));
}

function isPauseKey(event: KeyboardEvent): boolean {
  const key = keyOf(event);
  const { shortcuts, keys } = settings.peek();
  if (key === null || event.repeat || actionOf(shortcuts ? keys : {}, key) !== 'pause') return false;
  // These keys press the control that has the focus.
  return !(/Space|Enter/.test(key) && (event.target as Element).closest('button, select'));
}

function pressKey(event: KeyboardEvent): void {
  if (openScreens.peek().length > 1) return;
  if (event.key === 'Escape') void stopWatching();
  else if (isPauseKey(event)) void game.pause(!game.paused.value);
  else return;
  event.preventDefault();
}

const MISMATCHES: Record<Mismatch['how'], (wave: number) => string> = {
  strayed: (wave) => `Wave ${wave} did not end as it was recorded, so it may not show what happened.`,
  broken: (wave) => `Part of the recording is missing or altered after wave ${wave}.`,
};

/** What the player should know about the part that they are watching. */
function Remark({ chapter }: { chapter: Chapter }) {
  const [mismatch, setMismatch] = useState('');
  useEffect(
    () => game.onReport(({ mismatch: found }) => setMismatch(found ? MISMATCHES[found.how](found.wave) : '')),
    [],
  );
  const remark = mismatch || (chapter.rules < RULES_VERSION && 'Played under older rules, and shown as it went then.');
  return remark ? <p role="status">{remark}</p> : null;
}

export function ReplayBar() {
  const chapters = shown.value;
  const tick = useView((view) => view.tick);
  const bar = useRef<HTMLElement>(null);
  const waves = wavesOf(chapters);
  const current = waves.findLast(({ startTick }) => startTick <= tick) ?? waves[0];
  const [firstTick, lastTick] = [waves[0].startTick, waves[waves.length - 1].endTick];
  const timeAt = (at: number) => formatDuration(Math.max(0, at - firstTick) / TICKS_PER_SECOND);
  const ended = tick >= lastTick;
  const playing = !game.paused.value && !ended;

  useLayoutEffect(() => {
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
      <Remark chapter={chapters.findLast(({ startTick }) => startTick <= tick) ?? chapters[0]} />
      <div class="timeline">
        {waves.map(({ wave, startTick, endTick, at }) => (
          <button
            key={at}
            type="button"
            tabIndex={-1}
            aria-hidden="true"
            class={classes(isBossWave(wave) && 'royal')}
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
