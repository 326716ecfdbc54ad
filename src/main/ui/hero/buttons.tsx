import { HERO_PICK_ID } from '../../../content/entities.ts';
import { isSameGenome } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
import { HERO } from '../../../content/hero.ts';
import { selection } from '../../game.ts';
import { Button, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { openScreen } from '../screens.ts';

/** In the tray, and only while a choice waits or the hero is in hand. */
export function HeroButton() {
  const choosing = useView(({ hero }) => Boolean(hero?.offered.length));
  if (!choosing && !selection.value.includes(HERO_PICK_ID)) return null;
  return (
    <Button
      tone={choosing ? 'gold' : undefined}
      aria-label={choosing ? `Choose a power for ${HERO.name}` : `About ${HERO.name}`}
      aria-haspopup="dialog"
      onClick={() => openScreen('hero')}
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
