import { useState } from 'preact/hooks';
import { cellsOf } from '../../../../../arcade/grid.ts';
import { foeOf, outlookOf } from '../../../../../arcade/satchel/fight.ts';
import { mayJoin, newSatchel, satchelOf, setOut } from '../../../../../arcade/satchel/rules.ts';
import { Button, classes, Icon, repeats } from '../../../kit/index.ts';
import { padKeys } from '../../../kit/pad-keys.ts';
import type { CabinetGame, Host } from '../kit/cabinets.ts';
import { find, headline } from '../kit/juice.ts';
import { Playfield } from '../kit/playfield.tsx';
import { useBeats } from '../kit/use-beats.ts';
import { useDrag } from '../kit/use-drag.ts';
import { useKeys } from '../kit/use-keys.ts';
import { Arena, beatsOf, type FightBeat, showBeat } from './arena.tsx';
import { Links, LooseRelic, Relic, SIDE } from './shapes.tsx';
import { spotOf, usePacking } from './use-packing.ts';
import { effectOf, nameOf, OUTLOOKS, ratesOf } from './wording.ts';

/** Skip turns back into Fight, and a press that came too late for one must not throw the new finds away. */
const LATE_SKIP_MS = 700;

function Rate({ label, now, before }: { label: string; now: number; before: number }) {
  const change = Math.round((now - before) * 10);
  return (
    <span class={classes(change > 0 && 'better', change < 0 && 'worse')}>
      {label} <b>{now.toFixed(1)}</b>/s{change > 0 ? ' ▲' : change < 0 ? ' ▼' : ''}
    </span>
  );
}

function Satchel({ seed, keep, show }: Host) {
  const [game] = useState(() => newSatchel(seed));
  const [squares] = useState({ count: cellsOf(satchelOf(1)).length });
  const [lastFight] = useState({ endMs: Number.NEGATIVE_INFINITY });
  const { beat, play, skip } = useBeats<FightBeat>(showBeat, () => {
    const { length } = cellsOf(satchelOf(game.stage));
    if (length > squares.count) headline('A bigger satchel!', '#8cffb0');
    squares.count = length;
    lastFight.endMs = performance.now();
    show({ ...game });
  });
  const packing = usePacking(beat?.game ?? game);
  const { grid, chosen, held, preview, ghost, twins, subject, gearOn, point } = packing;
  const packed = preview.gear.filter(({ at }) => at);
  const displaced = ghost
    ? game.gear.filter(({ id, at }) => at && preview.gear.some((gear) => gear.id === id && !gear.at))
    : [];
  const loose = beat ? [] : game.gear.filter(({ at }) => !at);
  const [now, before] = [preview, beat?.game ?? game].map(({ gear, stage }) => ratesOf(gear, foeOf(stage)));
  const outlook = outlookOf(preview.gear, preview.stage);

  function press(at: number, byKey = false): void {
    if (beat) return;
    packing.press(at);
    if (byKey && at < 0 && !held) (find('[data-lead]') as HTMLElement).focus();
  }

  function fight(): void {
    if (performance.now() - lastFight.endMs < LATE_SKIP_MS) return;
    const atTheGate = { ...game };
    packing.letGo();
    const blows = setOut(game);
    keep(game.score);
    void play(beatsOf(atTheGate, blows, game.score - atTheGate.score));
  }

  const drag = useDrag({
    over(from, to) {
      const gear = gearOn(from);
      if (beat || !(gear || held)) return true;
      if (gear && gear.id !== held?.id && !(held && from >= 0)) packing.choose(gear, true);
      point(to);
      return false;
    },
    drop(_, to) {
      point(null);
      if (to !== null && (to >= 0 || twins.some((twin) => spotOf(twin) === to))) press(to);
      else if (held?.at) packing.takeOut();
    },
  });

  useKeys((key) => {
    const { turn, takeOut, letGo } = packing;
    const act = { r: turn, delete: takeOut, backspace: takeOut, escape: held && letGo }[key];
    act?.();
    return act !== undefined;
  });

  function onContextMenu(event: Event): void {
    event.preventDefault();
    if ((event as PointerEvent).pointerType !== 'touch') packing.turn();
  }

  return (
    <div
      class="arcade-layout"
      {...{ ...drag, onContextMenu }}
      {...padKeys({ X: ['KeyR', 'Turn'], Y: ['Delete', 'Take out'] })}
    >
      <div class="arcade-side">
        <Arena game={beat?.game ?? game} blow={beat?.blow} />
        <p class="satchel-rates">
          <Rate label="Attack" now={now.attack} before={before.attack} />
          <strong key={outlook} data-outlook={outlook}>
            {OUTLOOKS[outlook]}
          </strong>
          <Rate label="Defence" now={now.defence} before={before.defence} />
        </p>
        <fieldset class="satchel-table" aria-label="On the table">
          {loose.map((gear) => (
            <Button
              key={gear.id}
              data-spot={spotOf(gear)}
              aria-label={`${nameOf(gear)}. ${effectOf(gear, [])}`}
              aria-pressed={gear.id === held?.id}
              onClick={({ detail }) => press(spotOf(gear), detail === 0)}
              onPointerEnter={({ pointerType }) => pointerType !== 'touch' && point(spotOf(gear))}
              onPointerLeave={() => point(null)}
            >
              <LooseRelic gear={gear.id === held?.id ? held : gear} />
              {game.gear.some((other) => mayJoin(gear, other)) && <Icon class="has-twin" name="ui-up" />}
            </Button>
          ))}
        </fieldset>
        <p class="satchel-note" role="status">
          {subject && <b>{nameOf(subject)}: </b>}
          {subject
            ? effectOf(subject, preview.gear)
            : loose.length > 0 && 'Pack what you want. The rest is left behind.'}
        </p>
        <div class="satchel-actions">
          <Button disabled={!chosen} {...repeats()} onClick={packing.turn}>
            Turn
          </Button>
          <Button disabled={!chosen?.at} onClick={packing.takeOut}>
            Take out
          </Button>
          <Button
            tone="gold"
            icon="ui-swords"
            disabled={!beat && !game.gear.some(({ at }) => at)}
            onClick={beat ? () => skip(1) : fight}
          >
            {beat ? 'Skip' : 'Fight'}
          </Button>
        </div>
      </div>
      <Playfield
        grid={grid}
        label="Satchel"
        busy={beat !== null}
        describe={(cell) => {
          const gear = gearOn(cell);
          return gear ? nameOf(gear) : 'Empty';
        }}
        onPress={press}
        onPoint={point}
      >
        <svg viewBox={`0 0 ${grid.columns * SIDE} ${grid.rows * SIDE}`} aria-hidden="true">
          {displaced.map((gear) => (
            <Relic key={gear.id} gear={gear} all={[]} class="displaced" />
          ))}
          {packed.map((gear) => (
            <Relic
              key={gear.id}
              gear={gear}
              all={packed}
              class={classes(
                gear.id === (ghost ?? held)?.id && 'in-the-air',
                gear.id === chosen?.id && 'singled',
                twins.includes(gear) && 'twin',
              )}
            />
          ))}
          <Links all={packed} />
        </svg>
      </Playfield>
    </div>
  );
}

export const SATCHEL: CabinetGame = {
  Game: Satchel,
  rules: [
    ['relic-glassSword', 'Turn and pack relics, then watch them fight. Three lost fights end the game.'],
    ['relic-clover', 'Violet relics do nothing alone, but boost every other kind that they touch.'],
    ['ui-up', 'Put a relic on its twin to raise its level.'],
  ],
  padControls: 'Press a relic, and then a square.',
  controls: 'Drag a relic, or press it and then a square. Keys: Tab, arrows and Enter; R turns, Delete takes out.',
};
