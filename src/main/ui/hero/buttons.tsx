import { HERO_PICK_ID } from '../../../content/entities.ts';
import { isSameGenome } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
import { HERO } from '../../../content/hero.ts';
import { cameraOrders } from '../../camera/state.ts';
import { selection } from '../../game.ts';
import { Button, Icon, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { openScreen } from '../screens.ts';

/** Says whether it was out of view. */
function goToHero(): boolean {
  const at = game.view.peek().hero;
  return at !== null && cameraOrders.bringIntoView(at);
}

/** A press goes to the hero and takes it in hand, and a second opens its card. A choice of powers that waits comes first. */
export function HeroButton() {
  const hero = useView(({ hero }) => hero && { choosing: hero.offered.length > 0 });
  if (!hero) return null;
  const { choosing } = hero;
  if (!choosing && !selection.value.includes(HERO_PICK_ID)) {
    const take = () => {
      selection.value = [HERO_PICK_ID];
      goToHero();
    };
    const tip = <Tip title={HERO.name} text="Press, then pick where to run or whom to fight." />;
    return <Button icon="hero-face" aria-label={`Select ${HERO.name}`} tip={tip} onClick={take} />;
  }
  const open = () => {
    if (!goToHero() || choosing) openScreen('hero');
  };
  return (
    <Button
      tone="gold"
      aria-label={choosing ? `Choose a power for ${HERO.name}` : `About ${HERO.name}`}
      aria-haspopup="dialog"
      onClick={open}
    >
      <Icon name="hero-face" />
      {choosing && <b class="badge">!</b>}
    </Button>
  );
}

/** On a stud's card. */
export function BreedHeroButton({ stud }: { stud: Stud }) {
  const looks = useView(({ hero }) => hero?.looks);
  if (!looks) return null;
  if (isSameGenome(looks.genome, stud.genome) && looks.coat === stud.coat) {
    return (
      <p class="leads">
        <Icon name="hero-face" /> {HERO.name} has this breed
      </p>
    );
  }
  return (
    <Button icon="hero-face" onClick={() => game.send({ type: 'heroStud', stud: stud.id })}>
      Give {HERO.name} this breed
    </Button>
  );
}
