import type { ComponentType } from 'preact';
import type { ArcadeGame } from '../../../../../arcade/game.ts';
import type { CabinetId } from '../../../../../content/arcade.ts';
import type { IconName } from '../../../../../content/icons.ts';

export type Standing = Pick<ArcadeGame, 'score' | 'stage' | 'over'>;

/** What a cabinet gives the game in it. */
export interface Host {
  seed: number;
  /** False behind the opening and closing cards. */
  playing: boolean;
  /** The score by the rules, which is kept even if the cabinet is closed before the picture catches up. */
  keep(score: number): void;
  show(standing: Standing): void;
}

export interface CabinetGame {
  Game: ComponentType<Host>;
  rules: [icon: IconName, text: string][];
  controls: string;
  /** In its place while a gamepad is in use. */
  padControls: string;
}

export const CABINETS: Record<CabinetId, { name: string; blurb: string; cast: IconName[] }> = {
  bricks: {
    name: 'Bouncing Baby',
    blurb: 'One log, one baby, a wall of jelly.',
    cast: ['relic-powderKeg', 'pickup-baby', 'structure-log'],
  },
  match: {
    name: 'Three’s a Crowd',
    blurb: 'Line up slimes and see off the foe.',
    cast: ['strain-ember', 'enemy-slimeKing', 'strain-rime'],
  },
  merge: {
    name: 'Market Day',
    blurb: 'Two make one. Somebody wants it.',
    cast: ['ui-egg', 'ui-pedlar', 'relic-clover'],
  },
  satchel: {
    name: 'Pack and Whack',
    blurb: 'The fight is won in the packing.',
    cast: ['relic-anchor', 'slime-warrior', 'relic-warDrum'],
  },
};
