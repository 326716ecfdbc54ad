import { breedName } from '../../../content/breeds.ts';
import { rankOf } from '../../../content/genomes.ts';
import { HABITS, type Nest, type Stud } from '../../../content/herd.ts';
import type { HerdView } from '../../../protocol/herd.ts';
import { standingSquads } from '../../banners.ts';
import { namesOf, squadTitle, studById } from '../../studs.ts';
import { bannerIcon } from '../banner-icon.ts';
import { named } from '../control-names.ts';
import { percentOf } from '../format.ts';
import { classes, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { carriedStud, type Landing, PADDOCK, visit } from '../pen-visit.ts';
import { sameData } from '../same-data.ts';
import { Egg, tintStyleOf } from './egg.tsx';
import { Likeness } from './likeness.tsx';
import { type Choice, drop, withStud } from './moves.ts';
import { landing, useStudDrag } from './use-stud-drag.ts';

interface PartProps {
  herd: HerdView;
  choice: Choice;
}

const show = (next: typeof visit.value) => () => {
  visit.value = next;
};
const isUnder = (what: Landing) => sameData(carriedStud.value?.over, what) && 'under';

function StudButton({ herd, choice, stud }: PartProps & { stud: Stud }) {
  const { id, habit, hat, name, genome } = stud;
  const drag = useStudDrag(id, show(withStud(choice, id)), (on) => drop(stud, on));
  const led = useView(({ army }) => standingSquads(army)).filter((squad) => herd.squads[squad].stud === id);
  const nesting = herd.nests.some(({ pair }) => pair.includes(id));
  const rank = rankOf(genome);
  const duties = [rank > 1 && `rank ${rank}`, led.length > 0 && 'leading', nesting && 'paired'].filter(Boolean);
  return (
    <button
      type="button"
      class={classes('stud', habit, isUnder({ mate: id }), carriedStud.value?.stud === id && 'lifted')}
      style={{ '--phase': `${-((id * 1.37) % 4)}s` }}
      aria-label={[`${name} ${breedName(genome)}`, ...duties].join(', ')}
      aria-description={HABITS[habit]}
      aria-pressed={choice.studs.includes(id)}
      {...named(`herd:stud${id}`)}
      {...landing({ mate: id })}
      {...drag}
    >
      <Likeness size="medium" looks={stud} hat={hat} />
      <span class="duties">
        {led.map((squad) => (
          <Icon key={squad} name={bannerIcon(squad)} />
        ))}
        {nesting && <Icon name="ui-heart" />}
      </span>
      <span class="name-tag">
        <b>{name}</b> <small data-stars={rank > 1 ? '★'.repeat(rank) : undefined}>{breedName(genome)}</small>
      </span>
    </button>
  );
}

function NestButton({ herd, choice, nest, index }: PartProps & { nest: Nest; index: number }) {
  const { pair, warmth, clutch } = nest;
  const warm = percentOf(warmth);
  const words = clutch ? 'Hatch!' : pair.length > 0 ? `${warm}% warm` : 'Empty nest';
  const studs = choice.nest === index || choice.squad !== undefined ? [] : choice.studs;
  return (
    <button
      type="button"
      class={classes('fixture nest', clutch && 'ripe', isUnder({ nest: index }))}
      aria-label={pair.length > 0 ? `${words} Nest of ${namesOf(herd, pair)}` : words}
      aria-pressed={clutch ? undefined : choice.nest === index}
      {...named(clutch ? 'herd:eggs' : undefined)}
      {...landing({ nest: index })}
      onClick={show(
        clutch ? { at: 'eggs', nest: index } : { ...PADDOCK, nest: index, studs: pair.length > 0 ? [] : studs },
      )}
    >
      <span class="sitters">
        {pair
          .flatMap((id) => studById(herd, id) ?? [])
          .map((stud) => (
            <Likeness key={stud.id} size="small" looks={stud} hat={stud.hat} />
          ))}
      </span>
      <Icon class="straw" name="ui-emptyNest" />
      <span class="eggs">
        {clutch?.babies.map(({ genome }, at) => (
          <span key={at} style={tintStyleOf(genome)}>
            <Egg />
          </span>
        ))}
      </span>
      <b class="name-tag" style={{ '--warmth': `${clutch || pair.length === 0 ? 0 : warm}%` }}>
        {words}
      </b>
    </button>
  );
}

function SquadButton({ herd, choice, squad }: PartProps & { squad: number }) {
  const { chosen } = herd.squads[squad];
  const breed = breedName(chosen.genome);
  return (
    <button
      type="button"
      class={classes('fixture squad', isUnder({ squad }))}
      aria-label={`${breed}: the ${squadTitle(game.view.peek(), squad)}`}
      aria-pressed={choice.squad === squad}
      {...landing({ squad })}
      onClick={show(choice.squad === squad ? PADDOCK : { ...PADDOCK, squad, studs: choice.studs.slice(0, 1) })}
    >
      <Icon name={bannerIcon(squad)} />
      <Likeness size="small" looks={chosen} kind="rancher" />
      <b class="name-tag">{breed}</b>
    </button>
  );
}

/** The pen up close: the squads and the gate beyond the fence, and the nests and the studs within it. */
export function Paddock(props: PartProps) {
  const { herd } = props;
  const squads = useView(({ army }) => standingSquads(army));
  return (
    <div class="paddock grass">
      <div class="beyond">
        {squads.map((squad) => (
          <SquadButton key={squad} {...props} squad={squad} />
        ))}
        {herd.wild && (
          <button type="button" class="fixture ripe caller" {...named('herd:gate')} onClick={show({ at: 'gate' })}>
            <Likeness size="small" looks={{ genome: herd.wild.genomes[0], coat: null }} />
            <b class="name-tag">{herd.wild.waiting > 1 ? `${herd.wild.waiting} wild` : 'Wild!'}</b>
          </button>
        )}
      </div>
      <div class={classes('within', herd.studs.length > 5 && 'crowded', herd.nests.length > 3 && 'broody')}>
        <div class="nests">
          {herd.nests.map(
            (nest, index) =>
              (herd.studs.length >= 2 || nest.clutch) && (
                <NestButton key={index} {...props} nest={nest} index={index} />
              ),
          )}
        </div>
        <div class="studs">
          {herd.studs.map((stud) => (
            <StudButton key={stud.id} {...props} stud={stud} />
          ))}
        </div>
      </div>
    </div>
  );
}
