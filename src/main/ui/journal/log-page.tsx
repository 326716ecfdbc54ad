import { ABILITIES } from '../../../content/abilities.ts';
import { ACHIEVEMENTS, RANKS } from '../../../content/achievements.ts';
import type { Reward } from '../../../content/economy.ts';
import { ENEMIES } from '../../../content/enemies.ts';
import { FUSIONS } from '../../../content/fusions.ts';
import type { IconName } from '../../../content/icons.ts';
import { MILESTONES } from '../../../content/milestones.ts';
import { RELICS } from '../../../content/relics.ts';
import { STORY } from '../../../content/story.ts';
import { SYNERGIES } from '../../../content/synergies.ts';
import { TALE_LINES } from '../../../content/tale-lines.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { TRAITS } from '../../../content/traits.ts';
import { UNLOCKS } from '../../../content/unlocks.ts';
import { COSMETICS } from '../../../content/wardrobe.ts';
import type { Notice } from '../../../protocol/events.ts';
import type { ChronicleEntry } from '../../../protocol/journal.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { counted } from '../format.ts';
import { Icon, Rewards } from '../kit/index.ts';
import { game } from '../link.ts';
import { log } from './log.ts';

type Line = [icon: IconName, text: string, reward?: Reward];

function lineOf(notice: Notice): Line | null {
  switch (notice.type) {
    case 'unlocked':
      return ['ui-lock', `Unlocked: ${UNLOCKS[notice.unlock].name}.`];
    case 'milestone':
      return ['ui-trophy', `Goal reached: ${MILESTONES[notice.milestone].name}.`, MILESTONES[notice.milestone].reward];
    case 'newEnemy':
      return [enemyIcon(notice.kind), `First sighting: ${ENEMIES[notice.kind].name}.`];
    case 'newTrait':
      return [`trait-${notice.trait}`, `First sighting: ${TRAITS[notice.trait].name} enemies.`];
    case 'story':
      return ['ui-book', STORY[notice.wave] ?? ''];
    case 'tale':
      return ['ui-book', TALE_LINES[notice.tale].text];
    case 'fusion':
      return [`fusion-${notice.fusion}`, `Two relics became the ${FUSIONS[notice.fusion].name}.`];
    case 'bossFell':
      return [enemyIcon(notice.kind), `The ${ENEMIES[notice.kind].name} fell.`];
    case 'mastery':
      return [`ability-${notice.ability}`, `${ABILITIES[notice.ability].name} reached mastery ${notice.level}.`];
    case 'goldenSlime':
      return ['pickup-goldenSlime', 'Caught a golden slime.', { tokens: notice.tokens }];
    case 'away':
      return notice.tokens < 1 ? null : ['slime-breeder', 'The ranch managed without you.', { tokens: notice.tokens }];
    case 'contractDone':
      return ['ui-trophy', 'Goal reached: a contract.', notice.reward];
    case 'achievement':
      return ['ui-trophy', `Goal reached: ${ACHIEVEMENTS[notice.achievement].name}.`, { tokens: notice.tokens }];
    case 'promoted':
      return ['ui-up', `Promoted to ${RANKS[notice.rank].name}.`];
    case 'relic':
      return [`relic-${notice.relic}`, `Took the ${RELICS[notice.relic].name}.`];
    case 'cosmetic':
      return ['hat-top', `New in the wardrobe: ${COSMETICS[notice.cosmetic].name}.`];
    case 'synergy':
      return ['ui-book', `Found a synergy: ${SYNERGIES[notice.synergy].name}.`];
    case 'defeat':
      return ['ui-heartEmpty', 'The house fell.'];
    case 'victory':
      return ['ui-crown', 'Victory.'];
    default:
      return null;
  }
}

function waveLine({ wave, army, tokens, essence }: ChronicleEntry): Line {
  const slimes = army.reduce((sum, count) => sum + count, 0);
  return ['ui-swords', `Cleared wave ${wave} with ${counted(slimes, 'slime')}.`, { tokens, essence }];
}

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

export function LogPage() {
  const { tick, runSeconds, rewards } = game.view.peek();
  const secondsAt = (then: number) => Math.max(0, Math.round(runSeconds - (tick - then) / TICKS_PER_SECOND));
  const entries = [
    { seconds: 0, line: ['ui-house', 'Opened the gate. It seemed a good idea.'] as Line },
    ...rewards.journal.chronicle.map((entry) => ({ seconds: entry.atSeconds, line: waveLine(entry) })),
    ...log.notices.map((notice) => ({ seconds: secondsAt(notice.tick), line: lineOf(notice) })),
  ].sort((a, b) => a.seconds - b.seconds);
  return (
    <ul class="log">
      {entries.toReversed().map(
        ({ seconds, line }, index) =>
          line && (
            <li key={index}>
              <span class="quiet">{clock(seconds)}</span>
              <Icon name={line[0]} />
              <p>{line[1]}</p>
              {line[2] && <Rewards reward={line[2]} />}
            </li>
          ),
      )}
    </ul>
  );
}
