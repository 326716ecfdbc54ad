import type { View } from '../../protocol/view.ts';

export const atPeace = ({ wave }: View): boolean => wave.phase === 'break' || wave.phase === 'countdown';
/** Under tempo a break lasts a moment, and anything shown for it would only flicker. */
export const atLeisure = (view: View): boolean => atPeace(view) && (view.prestige.tempo?.divisor ?? 1) === 1;
