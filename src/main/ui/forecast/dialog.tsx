import { useEffect } from 'preact/hooks';
import { ENEMIES } from '../../../content/enemies.ts';
import { signsAt } from '../../../content/maps/catalogue/index.ts';
import type { Site } from '../../../content/maps/spec.ts';
import { TRAITS, type TraitId } from '../../../content/traits.ts';
import { WEATHER } from '../../../content/waves.ts';
import type { LaneForecast, WaveForecast } from '../../../protocol/herd.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { Button, Dialog, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';
import { Answers, askedTrait, ReadinessMark } from './answers.tsx';
import { LaneMap } from './lane-map.tsx';
import { Roster } from './roster.tsx';
import { hybridText, pathName, questionsOf, themeOf, verdictOf } from './wording.ts';

function Lane({ wave, lane, shown }: { wave: WaveForecast; lane: LaneForecast; shown: TraitId | undefined }) {
  const verdict = useView((view) => verdictOf(view, lane));
  return (
    <li>
      <p>
        <span class="kicker">{pathName(wave, lane)}</span> <b>{themeOf(wave, lane).name}</b>
      </p>
      <div class="lane-traits">
        {questionsOf(lane).map((question) => (
          <Button
            key={question.trait}
            icon={`trait-${question.trait}`}
            aria-pressed={question.trait === shown}
            onClick={() => {
              askedTrait.value = question.trait;
            }}
          >
            {TRAITS[question.trait].name}
            <ReadinessMark of={question.readiness} />
          </Button>
        ))}
      </div>
      <Roster roster={lane.roster}>
        <LaneMap site={wave.site} lanes={[lane.lane]} />
      </Roster>
      <p class="quiet">
        {lane.combination && <b class="lane-hybrid">{hybridText(lane.combination.id)} </b>}
        {verdict}
      </p>
    </li>
  );
}

/** What comes with a wave besides its lanes. `before` is the ground of the wave before it. */
function Conditions({ wave: { boss, weather, site }, before }: { wave: WaveForecast; before: Site }) {
  const conditions = [
    boss && { ...ENEMIES[boss], icon: enemyIcon(boss) },
    weather && { ...WEATHER[weather], icon: `ui-${weather}` as const },
    site.stage > before.stage && { name: 'The forest falls back', blurb: 'The paths grow.', icon: 'ui-flag' as const },
    ...(site.switches === before.switches ? [] : signsAt(site)).map((sign) => ({ ...sign, icon: 'ui-flag' as const })),
  ];
  return conditions.map(
    (condition) =>
      condition && (
        <p key={condition.name} class="condition">
          <Icon name={condition.icon} />
          <span>
            <b>{condition.name}.</b> {condition.blurb}
          </span>
        </p>
      ),
  );
}

/** The coming waves in words. Like any dialog it holds the game, so it can be read in the thick of a fight. */
export function ForecastDialog({ close }: ScreenProps) {
  const { forecast, fighting } = useView(({ forecast, wave }) => ({ forecast, fighting: wave.phase === 'fight' }));
  const questions = forecast.flatMap(({ lanes }) => lanes.flatMap(questionsOf));
  const asked = questions.find(({ trait }) => trait === askedTrait.value);
  const shown = (asked ?? questions.find(({ readiness }) => readiness !== 'strain') ?? questions.at(0))?.trait;
  const times = fighting ? ['under way', 'next', 'after that'] : ['next', 'after that', 'later'];
  useEffect(() => {
    if (asked) document.querySelector('.forecast li:has([aria-pressed="true"])')?.scrollIntoView({ block: 'nearest' });
    return () => {
      askedTrait.value = null;
    };
  }, []);
  const answers = shown && (
    <div role="status">
      <Answers trait={shown} />
    </div>
  );
  return (
    <Dialog title="Forecast" icon="ui-scroll" size="large" class="forecast" onClose={close} actions={answers}>
      <div class="forecast-waves">
        {forecast.map((wave, ahead) => (
          <div key={wave.wave}>
            <h3>
              Wave {wave.wave} <small class="quiet">{times[ahead] ?? 'foreseen'}</small>
            </h3>
            <Conditions wave={wave} before={forecast[Math.max(0, ahead - 1)].site} />
            <ul>
              {wave.lanes.map((lane) => (
                <Lane key={lane.lane} wave={wave} lane={lane} shown={shown} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
