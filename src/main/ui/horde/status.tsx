import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { Icon, number, Tip, Tooltip } from '../kit/index.ts';
import { useView } from '../link.ts';
import { asClock, noteTime, readRecord } from './record.ts';

/** The best time as it stood when this Horde began. */
export const timeToBeat = signal(readRecord().bestSeconds);

export function HordeClock() {
  const { seconds, whole } = useView(({ horde }) => ({
    seconds: Math.floor(horde?.seconds ?? 0),
    whole: horde?.whole ?? false,
  }));
  useLayoutEffect(() => noteTime({ seconds, whole }), [seconds, whole]);
  const best = timeToBeat.value;
  return (
    <div class="hud-purse">
      <Tooltip class="pill" tip={<Tip title="Time held" text="It counts until the house falls." />}>
        <Icon name="ui-trophy" label="Time held" />
        <b>{asClock(seconds)}</b>
        {whole && best > 0 && <small>{seconds > best ? 'New best' : `best ${asClock(best)}`}</small>}
      </Tooltip>
    </div>
  );
}

export function HordeSize() {
  const enemies = useView(({ horde }) => horde?.enemies ?? 0);
  return (
    <span class="pill horde-size">
      <Icon name="enemy-spider" label="Enemies" />
      <b>{number(enemies)}</b>
    </span>
  );
}
