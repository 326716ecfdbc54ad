import { useLayoutEffect, useRef } from 'preact/hooks';
import { GOLDEN_SLIME } from '../../../content/economy.ts';
import { PRESTIGE } from '../../../content/prestige.ts';
import { HOUSE } from '../../../content/ranch.ts';
import { SPEEDS } from '../../../protocol/engine.ts';
import { settings } from '../../settings.ts';
import { session } from '../../storage/index.ts';
import { HordeClock, HordeSize } from '../horde/status.tsx';
import { Button, Chevron, Choice, classes, figure, Icon, shake, Tip, Tooltip, useTooltip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { REVEALED } from '../revealed.ts';
import { openScreen } from '../screens.ts';
import { Counter, counterId } from './counter.tsx';

const FEW_HEARTS = 3;

function Income() {
  const { rate, boosted } = useView((view) => ({ rate: figure(view.tokensPerSecond), boosted: view.boostSeconds > 0 }));
  if (rate === '0') return null;
  return (
    <small class={classes('rate', boosted && 'boosted')}>
      +{rate}/s{boosted && <span class="unseen">, times {GOLDEN_SLIME.boost}</span>}
    </small>
  );
}

function Purse() {
  const { essence, crowns, saving } = useView((view) => ({
    essence: REVEALED.essence(view),
    crowns: REVEALED.crowns(view),
    saving: view.statistics.run.crownsGathered < PRESTIGE.crowns,
  }));
  return (
    <div class="hud-purse">
      <Counter currency="tokens">
        <Income />
      </Counter>
      {essence && <Counter currency="essence" />}
      {crowns && <Counter currency="crowns">{saving && <span class="of">/{PRESTIGE.crowns}</span>}</Counter>}
    </div>
  );
}

function Hearts() {
  const hearts = useView((view) => view.hearts);
  const before = useRef(hearts);
  useLayoutEffect(() => {
    if (hearts < before.current) shake(document.getElementById(counterId('hearts')));
    before.current = hearts;
  }, [hearts]);
  const tip = <Tip title="The house" text="Each enemy that reaches it takes a heart. At none, the ranch falls." />;
  return (
    <Tooltip id={counterId('hearts')} class={classes('pill hearts', hearts <= FEW_HEARTS && 'low')} tip={tip}>
      <span class="hearts-all">
        <Icon name="ui-house" class="house" />
        {Array.from({ length: HOUSE.hearts }, (_, index) => (
          <Icon key={index} name={index < hearts ? 'ui-heart' : 'ui-heartEmpty'} />
        ))}
      </span>
      <span class="hearts-count" aria-hidden="true">
        <Icon name="ui-heart" />
        <b>{hearts}</b>
      </span>
      <span class="unseen">
        {hearts} of {HOUSE.hearts} hearts
      </span>
    </Tooltip>
  );
}

function Wave() {
  const { wave, boss, left, foretold } = useView((view) => ({
    wave: view.wave.number,
    boss: view.wave.boss !== null,
    left: view.wave.phase === 'fight' ? view.wave.remaining : null,
    foretold: REVEALED.forecast(view),
  }));
  const tip = useTooltip(<Tip title="Forecast" text="The next three waves, and what answers them." />);
  const words = (
    <>
      <Icon name="ui-swords" />
      <b>Wave {wave}</b>
      {boss && <span class="tag red">Boss</span>}
      {!boss && left !== null && <small>{left} left</small>}
    </>
  );
  if (!foretold || session.watching.value) return <span class="pill wave">{words}</span>;
  return (
    <button type="button" class="wave-button" aria-haspopup="dialog" {...tip} onClick={() => openScreen('forecast')}>
      <span class="pill wave">
        {words}
        <span class="unseen">: forecast</span>
        <Chevron to="down" />
      </span>
    </button>
  );
}

function ArmySize() {
  const size = useView((view) => REVEALED.armySize(view) && { count: view.army.count, room: view.army.capacity });
  if (!size) return null;
  const tip = <Tip title="Slimes" text="A larger pen holds more of them." />;
  return (
    <Tooltip class={classes('pill army-size', size.count >= size.room && 'full')} tip={tip}>
      <Icon name="slime-rancher" label="Slimes" />
      <b>{size.count}</b>
      <span class="of">/{size.room}</span>
    </Tooltip>
  );
}

function Clock() {
  const { speed } = settings.value;
  const paused = game.paused.value;
  const offersSpeed = useView(REVEALED.speed) || speed !== 1;
  return (
    <div class="hud-clock">
      {offersSpeed && (
        <Choice
          label="Speed"
          options={SPEEDS}
          value={speed}
          nameOf={(option) => (option === 0.5 ? '½×' : `${option}×`)}
          onChoose={(option) => game.setSpeed(option)}
        />
      )}
      <Button
        icon={paused ? 'ui-play' : 'ui-pause'}
        aria-label="Pause"
        aria-pressed={paused}
        tip={<Tip title={paused ? 'Resume' : 'Pause'} text="Orders and purchases still work while paused." />}
        onClick={() => game.pause(!paused)}
      />
      <Button icon="ui-gear" aria-label="Menu" aria-haspopup="dialog" onClick={() => openScreen('menu')} />
    </div>
  );
}

export function Hud() {
  const horde = useView((view) => view.horde !== null);
  return (
    <>
      {horde ? <HordeClock /> : <Purse />}
      <div class="hud-state">
        <Hearts />
        {horde ? <HordeSize /> : <Wave />}
      </div>
      <div class="hud-end">
        {!horde && <ArmySize />}
        <Clock />
      </div>
    </>
  );
}
