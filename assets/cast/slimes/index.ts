import type { SlimeKind } from '../../../src/content/slimes.ts';
import { breeder } from './breeder.ts';
import { crystal } from './crystal.ts';
import { elite } from './elite.ts';
import { rancher } from './rancher.ts';
import { shadow } from './shadow.ts';
import type { Slime } from './slime.ts';
import { veteran } from './veteran.ts';
import { warrior } from './warrior.ts';

export const GROWN_SLIMES: Record<SlimeKind, Slime> = { rancher, breeder, warrior, veteran, elite, crystal, shadow };
