import { breedName } from '../../../content/breeds.ts';
import type { Stud } from '../../../content/herd.ts';
import type { HerdView } from '../../../protocol/herd.ts';
import { namesOf, pairing, squadTitle, studById } from '../../studs.ts';
import { bannerIcon } from '../banner-icon.ts';
import { named } from '../control-names.ts';
import { Button, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { BreedFacts, BreedTitle } from './breed-facts.tsx';
import { breedAwaited, Prospects } from './leading.tsx';
import { type Choice, pair } from './moves.ts';
import { Odds } from './odds.tsx';
import { StudCard } from './stud-card.tsx';

interface NotesProps {
  herd: HerdView;
  choice: Choice;
  close(): void;
}

const studsOf = (herd: HerdView, ids: number[]): Stud[] => ids.flatMap((id) => studById(herd, id) ?? []);

const Back = ({ close }: Pick<NotesProps, 'close'>) => (
  <Button class="pen-action" tone="gold" onClick={close}>
    Back to the field
  </Button>
);

/** Those who would lose their nest to a new pair. */
export function ousted(herd: HerdView, studs: number[], nest?: number): string | null {
  const taken = herd.nests[pairing(herd, studs, nest).nest];
  const parted = herd.nests.filter((one) => one === taken || one.pair.some((id) => studs.includes(id)));
  const left = parted.flatMap((one) => one.pair).filter((id) => !studs.includes(id));
  return left.length > 0 ? `${namesOf(herd, left)} will leave the nest.` : null;
}

function Courtship({ herd, choice: { studs, nest } }: NotesProps) {
  const already = herd.nests.some((one) => studs.every((id) => one.pair.includes(id)));
  return (
    <>
      <h3>{namesOf(herd, studs)}</h3>
      <Odds pair={studsOf(herd, studs)} />
      <p class="small-print">{already ? 'They are a pair already.' : ousted(herd, studs, nest)}</p>
      {!already && (
        <Button
          class="pen-action"
          tone="green"
          icon="ui-heart"
          {...named('herd:pair')}
          onClick={() => pair(studs, nest)}
        >
          Pair them
        </Button>
      )}
    </>
  );
}

function NestNote({ herd, nest, close }: NotesProps & { nest: number }) {
  const { pair: studs } = herd.nests[nest];
  return (
    <>
      <h3>{namesOf(herd, studs)}</h3>
      <Odds pair={studsOf(herd, studs)} />
      <p class="small-print">Waves, Breeders and caught babies warm the nest. Once warm, it lays at a break.</p>
      <div class="pen-action">
        <Button onClick={() => game.send({ type: 'pair', nest, studs: [] })}>Part them</Button>
        <Back close={close} />
      </div>
    </>
  );
}

function SquadNote({ herd, squad, close }: NotesProps & { squad: number }) {
  const { stud, chosen } = herd.squads[squad];
  const { title, awaited } = useView((view) => ({
    title: squadTitle(view, squad),
    awaited: breedAwaited(view, squad),
  }));
  return (
    <>
      <h3>
        <Icon name={bannerIcon(squad)} /> {studById(herd, stud)?.name ?? 'Nobody'} leads the {title}
      </h3>
      <p>
        <BreedTitle genome={chosen.genome} />
      </p>
      {awaited && <p class="awaited">They stay {breedName(herd.squads[squad].worn.genome)} until the break.</p>}
      <Prospects squad={squad} genome={chosen.genome} />
      <BreedFacts genome={chosen.genome} />
      <Back close={close} />
    </>
  );
}

function HowTo({ herd, close }: NotesProps) {
  return (
    <>
      <h3>Your studs</h3>
      <ul class="how-to">
        {herd.nests.length > 0 && (
          <li>
            <Icon name="ui-heart" />
            {herd.studs.length < 2
              ? 'When another wild slime comes, two can share a nest.'
              : 'Drag one onto another to pair them. Their babies take a strain from each.'}
          </li>
        )}
        <li>
          <Icon name="banner-0" />
          Drag one onto a banner, and that whole squad takes its breed.
        </li>
      </ul>
      <Back close={close} />
    </>
  );
}

/** Beside the paddock: all about whatever is chosen in it. */
export function Notes(props: NotesProps) {
  const { herd, choice } = props;
  const { nest, squad } = choice;
  const [stud, suitor] = studsOf(herd, choice.studs);
  if (suitor && herd.nests.length === 0) return <StudCard key={suitor.id} stud={suitor} squad={squad} />;
  if (suitor) return <Courtship {...props} />;
  if (stud) return <StudCard key={stud.id} stud={stud} squad={squad} />;
  if (squad !== undefined) return <SquadNote {...props} squad={squad} />;
  return nest !== undefined && herd.nests[nest].pair.length > 0 ? (
    <NestNote {...props} nest={nest} />
  ) : (
    <HowTo {...props} />
  );
}

/** One line over the paddock, which a screen reader hears whenever it changes. */
export function paddockWords(herd: HerdView, { studs, nest, squad }: Choice): string {
  const [stud, suitor] = studsOf(herd, studs);
  const pair = nest === undefined ? [] : herd.nests[nest].pair;
  if (herd.nests.length === 0 && squad === undefined) return 'This challenge has no nests.';
  if (suitor) return `Pair ${namesOf(herd, studs)}? Or choose another mate.`;
  if (stud && squad !== undefined) return `Shall ${stud.name} lead?`;
  if (stud)
    return herd.studs.length > 1 ? `Choose a mate for ${stud.name}, or a squad to lead.` : `This is ${stud.name}.`;
  if (squad !== undefined) {
    const { genome } = herd.squads[squad].chosen;
    const view = game.view.peek();
    return `The ${squadTitle(view, squad)} ${breedAwaited(view, squad) ? `will be ${breedName(genome)} from the next break` : `is ${breedName(genome)}`}.`;
  }
  if (pair.length > 0) return `${namesOf(herd, pair)} are nesting. Look for eggs after a wave or two.`;
  if (nest !== undefined) return 'Choose two studs for this nest.';
  return herd.studs.length > 0 ? 'Choose a stud, or drag it.' : 'The pen is waiting for a wild slime.';
}
