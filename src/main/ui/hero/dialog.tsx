import { breedName, breedOf } from '../../../content/breeds.ts';
import { HERO, type HeroPower, POWER_CHOICES } from '../../../content/hero.ts';
import { POWER_TEXT } from '../../../content/hero-text.ts';
import { Button, Dialog, Entries, Facts, Icon, number } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';

function PowerCard({ id, onChosen }: { id: HeroPower; onChosen(): void }) {
  const { name, how, blurb } = POWER_TEXT[id];
  async function choose(): Promise<void> {
    if ((await game.send({ type: 'power', power: id })).ok) onChosen();
  }
  return (
    <Button onClick={choose}>
      <Icon name={`hero-${id}`} />
      <span>
        <b>{name}</b>
        <small>
          <b>{how}.</b> {blurb}
        </small>
      </span>
    </Button>
  );
}

export function HeroDialog({ close }: ScreenProps) {
  const hero = useView((view) => view.hero);
  if (!hero) return null;
  const { offered, powers, looks, hp, damagePerSecond } = hero;
  const next = POWER_CHOICES.at(powers.length);
  return (
    <Dialog
      title={HERO.name}
      icon="hero-face"
      onClose={close}
      actions={<Button onClick={close}>{offered.length > 0 ? 'Later' : 'Close'}</Button>}
    >
      {offered.length > 0 && (
        <>
          <p class="lead">Choose a power</p>
          <div class="options">
            {offered.map((id) => (
              <PowerCard key={id} id={id} onChosen={close} />
            ))}
          </div>
        </>
      )}
      {powers.length > 0 && (
        <Entries
          entries={powers.map((id) => {
            const { name, how, blurb } = POWER_TEXT[id];
            return { icon: `hero-${id}`, title: name, text: `${how}. ${blurb}` };
          })}
        />
      )}
      <Facts
        facts={[
          ['Breed', breedOf(looks.genome) ? breedName(looks.genome) : 'Plain: pick a stud in the pen'],
          ['HP', number(Math.round(hp))],
          ['Damage a second', number(Math.round(damagePerSecond))],
          next !== undefined && offered.length === 0 && ['Next power', `Wave ${next.wave}`],
        ]}
      />
    </Dialog>
  );
}
