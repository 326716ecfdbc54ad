import { signsAt } from '../../../content/maps/catalogue/index.ts';
import { TRIALS, WEATHER } from '../../../content/waves.ts';
import type { WaveSummary } from '../../../protocol/events.ts';
import { named } from '../control-names.ts';
import { LaneMap } from '../forecast/lane-map.tsx';
import { Roster } from '../forecast/roster.tsx';
import { counted } from '../format.ts';
import { Button, classes, Icon, Price, Rewards, Tip, Tooltip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { atLeisure } from '../peace.ts';
import { roomIn } from '../purse-caps.ts';
import { REVEALED } from '../revealed.ts';

function Countdown() {
  const { wave, seconds, close } = useView(({ wave }) => ({
    wave: wave.number,
    seconds: Math.ceil(wave.secondsLeft),
    close: wave.phase === 'countdown',
  }));
  return (
    <span class={classes('countdown', close && 'close')} role="timer">
      <span>Wave {wave} in</span>{' '}
      <b class="seconds" key={close ? seconds : 0}>
        {seconds}
      </b>
    </span>
  );
}

function CallEarly() {
  const pay = useView((view) => Math.floor(Math.min(view.wave.earlyTokens, roomIn(view, 'tokens'))));
  const tip = <Tip title="Call early" text="Start the wave now, and be paid for each second saved." />;
  return (
    <Button tone="gold" class="call" {...named('callWave')} tip={tip} onClick={() => game.send({ type: 'callWave' })}>
      Call early {pay > 0 && <Price currency="tokens" amount={pay} gain />}
    </Button>
  );
}

export function ComingWave() {
  const { shown, callable } = useView((view) => ({ shown: atLeisure(view), callable: REVEALED.callEarly(view) }));
  if (!shown) return null;
  return (
    <div class="coming">
      <Countdown />
      {callable && <CallEarly />}
    </div>
  );
}

/** The first waves' enemies. After those, the signposts at the gates list them. */
function ComingFoes() {
  const coming = useView(
    (view) =>
      REVEALED.waveDetails(view) &&
      !REVEALED.forecast(view) && { roster: view.wave.roster, site: view.site, lanes: view.wave.lanes },
  );
  if (!coming) return null;
  return (
    <Roster roster={coming.roster}>
      <LaneMap site={coming.site} lanes={coming.lanes} />
    </Roster>
  );
}

/** The wave's weather and trial: in full before it, and by name while it lasts. The map's signs show only before it. */
function Conditions({ ahead }: { ahead: boolean }) {
  const { weather, wave, site } = useView(({ site, wave }) => ({ site, weather: wave.weather, wave: wave.number }));
  const trial = TRIALS[wave];
  const conditions = [
    weather && { ...WEATHER[weather], icon: `ui-${weather}` as const },
    trial && { ...trial, icon: 'ui-swords' as const },
    ...(ahead ? signsAt(site) : []).map((sign) => ({ ...sign, icon: 'ui-flag' as const })),
  ];
  return conditions.map(
    (condition) =>
      condition && (
        <Tooltip key={condition.name} class="chip" tip={<Tip title={condition.name} text={condition.blurb} />}>
          <Icon name={condition.icon} />
          <b>{condition.name}</b>
          {ahead && <span class="blurb">{condition.blurb}</span>}
        </Tooltip>
      ),
  );
}

export function WaveConditions() {
  const inForce = useView((view) => !atLeisure(view) && view.wave.phase !== 'lab' && view.wave.phase !== 'defeat');
  return inForce ? <Conditions ahead={false} /> : null;
}

const lossesOf = ({ slimesLost, heartsLost }: WaveSummary): string[] => [
  ...(slimesLost > 0 ? [counted(slimesLost, 'slime')] : []),
  ...(heartsLost > 0 ? [counted(heartsLost, 'heart')] : []),
];

function LastWave() {
  const summary = useView((view) => (view.wave.phase === 'break' ? view.wave.summary : null));
  if (!summary) return null;
  const losses = lossesOf(summary);
  return (
    <span class="chip summary">
      <Icon name="ui-check" />
      <b>Wave {summary.wave} cleared</b>
      {summary.lucky && <span class="tag gold">Lucky wave</span>}
      <Rewards reward={{ tokens: summary.tokens, essence: summary.essence, points: summary.points }} />
      <span class="detail">
        {summary.kills} beaten, {losses.length > 0 ? `${losses.join(' and ')} lost` : 'nothing lost'}
      </span>
    </span>
  );
}

/** The news of a quiet break: how the last wave went, and what the next one brings. */
export function BetweenWaves() {
  if (!useView(atLeisure)) return null;
  return (
    <div class="chips">
      <LastWave />
      <Conditions ahead />
      <ComingFoes />
    </div>
  );
}
