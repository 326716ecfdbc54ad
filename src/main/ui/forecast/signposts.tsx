import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { ENEMIES } from '../../../content/enemies.ts';
import { BASE_STATS } from '../../../content/stats.ts';
import { TRAITS, type TraitId } from '../../../content/traits.ts';
import type { LaneForecast, WaveForecast } from '../../../protocol/herd.ts';
import type { View } from '../../../protocol/view.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { tool } from '../../game.ts';
import { classes, Icon, Tip, useTooltip } from '../kit/index.ts';
import { useView } from '../link.ts';
import { atLeisure } from '../peace.ts';
import { REVEALED } from '../revealed.ts';
import { openScreen } from '../screens.ts';
import { Answers, askedTrait, ReadinessMark } from './answers.tsx';
import { arrange } from './arrange.ts';
import { type Gate, gatesOf } from './gates.ts';
import { Roster } from './roster.tsx';
import { bossOn, laneText, pathName, themeOf, verdictOf } from './wording.ts';

const ARRANGE_MS = 150;

interface Coming {
  wave: WaveForecast;
  lane: LaneForecast;
}

function LaneTip({ wave, lane }: Coming) {
  const verdict = useView((view) => verdictOf(view, lane));
  const { name, blurb } = themeOf(wave, lane);
  const boss = bossOn(wave, lane);
  return (
    <>
      <span class="kicker">
        Wave {wave.wave}, {pathName(wave, lane)}
      </span>
      <Tip title={boss ? `${ENEMIES[boss].name}, with ${name}` : name} text={blurb}>
        {boss && <p class="note">{ENEMIES[boss].blurb}</p>}
        <Roster roster={lane.roster} />
        <p class="note">{verdict}</p>
        {lane.question && <Answers trait={lane.question.trait} />}
      </Tip>
    </>
  );
}

/** One wave at one gate: its trait, or else who leads it. */
function Omen({ wave, lane }: { wave: WaveForecast; lane: LaneForecast | null }) {
  const tip = useTooltip(
    lane ? <LaneTip wave={wave} lane={lane} /> : <p>Nothing comes this way in wave {wave.wave}.</p>,
  );
  const boss = lane && bossOn(wave, lane);
  const question = lane?.question;
  return (
    <span class={classes('omen', !lane && 'calm')} data-trait={question?.trait} {...tip}>
      {lane && <Icon name={question ? `trait-${question.trait}` : enemyIcon(boss ?? lane.roster[0].kind)} />}
      {boss && <Icon name="ui-crown" class="omen-crown" />}
      {!boss && lane?.combination && <Icon name={`trait-${lane.combination.trait}`} class="omen-crown" />}
      {question && (
        <ReadinessMark
          of={question.readiness === 'strain' ? (lane.combination ?? question).readiness : question.readiness}
        />
      )}
      <small>{wave.wave}</small>
    </span>
  );
}

function captionOf(coming: Coming | undefined): string {
  if (!coming) return 'Quiet';
  const { wave, lane } = coming;
  const boss = bossOn(wave, lane);
  if (boss) return ENEMIES[boss].name;
  return lane.question && !lane.combination ? TRAITS[lane.question.trait].name : themeOf(wave, lane).name;
}

function Signpost({ gate, forecast }: { gate: Gate; forecast: WaveForecast[] }) {
  const coming = forecast.flatMap((wave, ahead): Coming[] => {
    const lane = gate.lanes[ahead];
    return lane ? [{ wave, lane }] : [];
  });
  const [first] = coming;
  const caption = captionOf(gate.lanes[0] ? first : undefined);
  const text = useView((view) => coming.map(({ wave, lane }) => laneText(view, wave, lane)).join(' '));

  function open({ target }: MouseEvent): void {
    const pressed = (target as Element).closest<HTMLElement>('.omen')?.dataset.trait as TraitId | undefined;
    askedTrait.value = pressed ?? coming.find(({ lane }) => lane.question)?.lane.question?.trait ?? null;
    openScreen('forecast');
  }

  return (
    <button type="button" class="signpost box" aria-haspopup="dialog" onClick={open}>
      <span class="unseen">
        {pathName(first.wave, first.lane)}. {text}
      </span>
      <span class="omens" aria-hidden="true">
        {forecast.map((wave, ahead) => (
          <Omen key={wave.wave} wave={wave} lane={gate.lanes[ahead]} />
        ))}
      </span>
      <b aria-hidden="true">{caption}</b>
    </button>
  );
}

/** A fight has the field to itself. The wave's button opens the forecast at any time. */
const isPosted = (view: View): boolean => REVEALED.forecast(view) && atLeisure(view);

/** The forecast on the map: at each gate that the next three waves use, what they bring through it. Any beyond are in the dialog. */
export function Signposts() {
  const { site, forecast } = useView((view) => ({
    site: view.site,
    forecast: isPosted(view) ? view.forecast.slice(0, BASE_STATS.forecastWaves) : [],
  }));
  const host = useRef<HTMLElement>(null);
  const gates = gatesOf(site, forecast);
  const latest = useRef(gates);
  latest.current = gates;
  const rearrange = () => void (host.current && arrange(host.current, latest.current));
  useLayoutEffect(rearrange);
  // The camera, the window and the pickups move without rendering this.
  useEffect(() => {
    const timer = setInterval(rearrange, ARRANGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section
      ref={host}
      class={classes('on-field signposts', tool.value && 'passive')}
      aria-label={gates.length > 0 ? 'Gates' : undefined}
    >
      <svg aria-hidden="true">
        {gates.map(({ x, y }, at) => (
          <polyline key={`${x} ${y} ${at}`} />
        ))}
      </svg>
      {gates.map((gate, at) => (
        <Signpost key={`${gate.x} ${gate.y} ${at}`} gate={gate} forecast={forecast} />
      ))}
    </section>
  );
}
