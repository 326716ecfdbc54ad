import { apply } from '../../sim/commands/apply.ts';
import { step } from '../../sim/step.ts';
import type { Moves } from '../showing.ts';

export const MOVES: Moves = { step, apply };
