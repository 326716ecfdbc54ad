import { signal } from '@preact/signals';
import { ABILITIES } from '../../../content/abilities.ts';
import { BOSSES } from '../../../content/bosses.ts';
import { breedName } from '../../../content/breeds.ts';
import { BOSS_KINDS, ENEMIES } from '../../../content/enemies.ts';
import type { WildSource } from '../../../content/herd.ts';
import type { IconName } from '../../../content/icons.ts';
import { MAPS } from '../../../content/maps/catalogue/index.ts';
import { COMBINATIONS } from '../../../content/maps/combinations.ts';
import { MILESTONES } from '../../../content/milestones.ts';
import { STORY } from '../../../content/story.ts';
import { STRAINS } from '../../../content/strains.ts';
import { TRAITS } from '../../../content/traits.ts';
import { UNLOCKS, type UnlockId } from '../../../content/unlocks.ts';
import { RALLY } from '../../../content/waves.ts';
import type { Cue, StampedNotice } from '../../../protocol/events.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { kingFellTick } from '../crowns-in-flight.ts';
import { storyLine } from '../field/story.tsx';
import { tellOpening } from '../field/valley.tsx';
import { combinationText } from '../forecast/wording.ts';
import { counted, formatDuration } from '../format.ts';
import { announce, number, toast } from '../kit/index.ts';
import { game } from '../link.ts';
import { isRacing } from '../revealed.ts';
import { openScreen, openScreens } from '../screens.ts';

/** A shorter absence is worth a toast, and no more. */
const LONG_ABSENCE_SECONDS = 300;
const NEW_ENEMY_SECONDS = 8;

export const absence = signal({ seconds: 0, tokens: 0 });
/** What the last life paid, and the milestone that paid genes on top of it, for the Gene Lab to show. */
export const lifePay = signal<{ genes: number; milestone?: { name: string; genes: number } }>({ genes: 0 });

const UNLOCK_ICONS: Partial<Record<UnlockId, IconName>> = {
  shop: 'slime-warrior',
  skills: 'ui-skill',
  upgrades: 'ui-up',
  veteran: 'slime-veteran',
  elite: 'slime-elite',
  crystal: 'slime-crystal',
  shadow: 'slime-shadow',
  abilities: 'ability-slam',
  prestige: 'ui-crown',
  towers: 'structure-arrowTower',
  hero: 'hero-face',
};

const CELLAR_OPENS = {
  title: 'The cellar door creaks open',
  text: 'You dreamt the ranch again, and something dreamt a light on under it.',
};

const THEFT = {
  begun: { title: 'Stop, thief!', text: 'It has a baby. Mark it, and run it down.' },
  escaped: { title: 'The thief got away' },
};

const WILD_NEWS: Record<WildSource, string> = {
  afar: 'It has come a long way, with a strain that does not run wild here.',
  forest: 'It has come out of the forest, and is in no hurry.',
  boss: 'The fall of its master has set it free.',
  cage: 'It followed you home from its cage.',
  champion: 'A champion had it prisoner.',
};

function tellAbsence(seconds: number, tokens: number): void {
  if (tokens < 1) return;
  // A summary that has not been read yet takes in the next absence too.
  const unread = openScreens.peek().includes('away') ? absence.peek() : null;
  absence.value = { seconds: seconds + (unread?.seconds ?? 0), tokens: tokens + (unread?.tokens ?? 0) };
  if (unread || seconds >= LONG_ABSENCE_SECONDS) openScreen('away');
  else toast({ icon: 'slime-breeder', title: `Away for ${formatDuration(seconds)}`, reward: { tokens } });
}

/** Puts a notice before the player. */
export function tell(notice: StampedNotice): void {
  const view = game.view.peek();
  const racing = isRacing(view);
  switch (notice.type) {
    case 'waveCleared': {
      const { tokens, essence } = view.purse;
      announce(
        `Wave ${notice.summary.wave} cleared. You have ${number(tokens)} tokens and ${number(essence)} essence.`,
      );
      break;
    }
    case 'unlocked': {
      const { name, blurb } = UNLOCKS[notice.unlock];
      const icon = UNLOCK_ICONS[notice.unlock] ?? 'ui-pen';
      // The opening has news of its own.
      if (!racing && notice.unlock !== 'banners')
        toast({ icon, kicker: 'Unlocked', title: name, text: blurb, tone: 'gold', seconds: 6 });
      break;
    }
    case 'milestone': {
      const { name, reward } = MILESTONES[notice.milestone];
      if (reward.genes) lifePay.value = { ...lifePay.peek(), milestone: { name, genes: reward.genes } };
      break;
    }
    case 'newEnemy': {
      if (BOSS_KINDS.some((boss) => boss === notice.kind)) break;
      const { name, blurb } = ENEMIES[notice.kind];
      const icon = enemyIcon(notice.kind);
      toast({ icon, kicker: 'New enemy', title: name, text: blurb, tone: 'red', seconds: NEW_ENEMY_SECONDS });
      break;
    }
    case 'newTrait': {
      const { name, blurb, answer, undoing } = TRAITS[notice.trait];
      const text = `${blurb} ${STRAINS[answer].name} ${undoing}.`;
      toast({
        icon: `trait-${notice.trait}`,
        kicker: 'New trait',
        title: name,
        text,
        tone: 'red',
        seconds: NEW_ENEMY_SECONDS,
      });
      break;
    }
    case 'newCombination': {
      const { name, traits } = COMBINATIONS[notice.combination];
      const text = combinationText(notice.combination);
      toast({
        icon: `trait-${traits[1]}`,
        kicker: 'Two traits',
        title: name,
        text,
        tone: 'red',
        seconds: NEW_ENEMY_SECONDS,
      });
      break;
    }
    case 'valleyOpens':
      tellOpening(notice.stage);
      break;
    case 'story':
      storyLine.value = STORY[notice.wave] ?? null;
      announce(storyLine.value ?? '');
      break;
    case 'bossWarning':
      announce(`The ${ENEMIES[notice.kind].name} is coming.`);
      break;
    case 'bossFell':
      if (BOSSES[notice.kind].king) kingFellTick.value = notice.tick;
      toast({ icon: enemyIcon(notice.kind), kicker: 'Defeated', title: ENEMIES[notice.kind].name, tone: 'gold' });
      break;
    case 'mastery': {
      const { name, perks } = ABILITIES[notice.ability];
      const text = perks.find((perk) => perk.level === notice.level)?.blurb;
      toast({ icon: `ability-${notice.ability}`, kicker: `Mastery ${notice.level}`, title: name, text });
      break;
    }
    case 'overtime':
      toast({
        icon: 'ui-stampede',
        title: 'Stampede!',
        text: 'Their patience is gone: they run for the house, and soon nothing will hold them.',
      });
      break;
    case 'theft':
      toast({ icon: enemyIcon('thief'), tone: 'red', ...THEFT[notice.escaped ? 'escaped' : 'begun'] });
      break;
    case 'wild':
      if (!racing) toast({ icon: 'ui-pen', title: 'A wild slime is at the gate', text: WILD_NEWS[notice.from] });
      break;
    case 'studJoins': {
      const breed = breedName(notice.genome);
      const leads = view.statistics.run.peakStuds === 1;
      // The pen's close-up shows the newcomer itself, and only the first closes it.
      if (racing || (!leads && openScreens.peek().includes('pen'))) break;
      const text = leads ? `It leads your slimes, and they all become ${breed}.` : undefined;
      const kicker = notice.discovery ? 'New breed' : 'New stud';
      toast({ icon: 'ui-nest', kicker, title: `${notice.name} the ${breed}`, text, tone: 'gold', seconds: 6 });
      break;
    }
    case 'rally':
      toast({ icon: 'ui-rally', title: 'Rally!', text: `The slimes hit harder for ${RALLY.seconds} s.` });
      break;
    case 'goldenSlime':
      toast({ icon: 'pickup-goldenSlime', title: 'Golden slime!', reward: { tokens: notice.tokens }, tone: 'gold' });
      break;
    case 'calledEarly':
      announce(`Called early for ${number(notice.tokens)} tokens.`);
      break;
    case 'freeRancher':
      toast({ icon: 'slime-rancher', title: 'A stray Rancher', text: 'It wandered in, and it would like to help.' });
      break;
    case 'restocked':
      toast({ icon: 'ui-restock', title: `Restocked ${counted(notice.slimes, 'slime')}`, seconds: 2.5 });
      break;
    case 'sign': {
      const sign = MAPS[notice.map].signs?.[notice.sign];
      if (sign) toast({ icon: 'ui-swords', title: sign.name, text: sign.blurb, tone: 'red' });
      break;
    }
    case 'tempoLost':
      toast({ icon: 'ui-rush', title: 'Tempo is off', text: 'The house lost a heart.', tone: 'red' });
      break;
    case 'away':
      tellAbsence(notice.seconds, notice.tokens);
      break;
    case 'newLife':
      lifePay.value = { genes: notice.genes };
      break;
    case 'victory':
    case 'defeat':
      break;
  }
}

/** Says aloud what the field shows with no words. */
export function describe({ kind, detail }: Cue): void {
  const { wave, hearts } = game.view.peek();
  if (kind === 'cellar' && detail === 0) toast({ icon: 'ui-house', ...CELLAR_OPENS, tone: 'gold', seconds: 12 });
  if (kind === 'waveStarts') announce(`Wave ${wave.number} has begun.`);
  if (kind === 'houseHit') announce(`The house is hit: ${counted(hearts, 'heart')} left.`);
}
