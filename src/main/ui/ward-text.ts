import type { EnemyKind } from '../../content/enemies.ts';
import { BARK, CROWS, isWorldBoss, VEIL, WALLOW, type WorldBossKind } from '../../content/world-bosses.ts';

interface WardText {
  /** For the boss's bar, while the ward stands and once it is down. */
  up(ward: number): string;
  down: string;
  /** For the bestiary: the ward in figures, and the two attacks. */
  lore: string;
  /** For after a defeat. */
  advice: string;
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

const WARD_TEXT: Record<WorldBossKind, WardText> = {
  elderOak: {
    up: () => `Bark: takes ${percent(BARK.share)}. Ember and Acid strip it`,
    down: `Stripped: takes ${percent(BARK.bareFactor)}. Cast now!`,
    lore: `In bark he takes ${percent(BARK.share)}; without, ${percent(BARK.bareFactor)} for ${BARK.bareSeconds} seconds. He fells trees on your ranks, and his roots hold whoever they catch.`,
    advice: 'Give your largest squad Ember or Acid to strip the Oak’s bark, and save your abilities until it is off.',
  },
  reaper: {
    up: (ward) =>
      `Fed by crows: takes ${percent(1 - ward * (1 - CROWS.share))}. Post ${CROWS.guards} slimes at each outpost`,
    down: 'Starved: every outpost is guarded',
    lore: `With no outpost guarded he takes ${percent(CROWS.share)}. He mows across your ranks and throws burning pumpkins, in the end at the guards too.`,
    advice: `Before the Reaper comes, post ${CROWS.guards} slimes beside each outpost. His crows feed him from any that you leave.`,
  },
  mireToad: {
    up: () => `In water: heals ${percent(WALLOW.share)} of each wound. Fall back, or use Volt`,
    down: 'On dry ground: cannot heal',
    lore: `In water it heals ${percent(WALLOW.share)} of each wound. Its tongue reels slimes in, and it leaves a pool wherever it flops.`,
    advice:
      'Meet the Toad away from fords and bogs, and draw your banner back so that it has to leave its pool. Volt hurts it more in water.',
  },
  nightStag: {
    up: () => `Veiled: takes ${percent(VEIL.share)}. Mark it`,
    down: 'Lit: takes every blow',
    lore: `Veiled, it takes ${percent(VEIL.share)}. It gallops through your ranks, and only the middle of its eclipse is safe.`,
    advice: 'Mark the Stag again after every gallop, or keep it lit with Moon or by fighting beside a tower.',
  },
};

export const wardTextOf = (kind: EnemyKind): WardText | undefined => (isWorldBoss(kind) ? WARD_TEXT[kind] : undefined);
