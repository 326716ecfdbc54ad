import { ENEMIES, type EnemyKind } from '../../../../../content/enemies.ts';
import { biomePicture } from '../../../biome-picture.ts';
import { Icon, Progress } from '../../../kit/index.ts';

export const nameOfFoe = (kind: EnemyKind): string => ENEMIES[kind].name;

/** The worlds go by, four stages to each. */
export const Backdrop = ({ stage }: { stage: number }) => (
  <img class="backdrop" alt="" src={biomePicture(Math.floor((stage - 1) / 4) % 4)} draggable={false} />
);

export function Hearts({ count, of }: { count: number; of: number }) {
  return (
    <span class="arcade-hearts" role="img" aria-label={`Hearts: ${count}`}>
      {Array.from({ length: Math.max(count, of) }, (_, at) => (
        <Icon key={at} name={at < count ? 'ui-heart' : 'ui-heartEmpty'} />
      ))}
    </span>
  );
}

export function Health({ who, hp, of, tone }: { who: string; hp: number; of: number; tone: 'red' | 'green' }) {
  return (
    <span class="arcade-health">
      <Progress share={hp / of} label={`Health of ${who}`} tone={tone} />
      <b>{hp}</b>
    </span>
  );
}
