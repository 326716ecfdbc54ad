import { CHALLENGE_WORDS } from '../../../content/honours/challenge-words.ts';
import { CHALLENGE_IDS, CHALLENGES, type ChallengeId } from '../../../content/honours/challenges.ts';
import { session } from '../../storage/index.ts';

export interface Attempt {
  id: ChallengeId;
  wave: number;
}

/** One attempt is kept at a time. Null if there is none, or it has been won. */
export async function keptAttempt(): Promise<Attempt | null> {
  const game = await session.gameIn('challenge');
  const id = CHALLENGE_IDS.find((one) => CHALLENGE_WORDS[one].name === game?.name);
  const read = game && (await session.examine(game.text));
  return id && read?.ok && read.summary.wave <= CHALLENGES[id].goalWave ? { id, wave: read.summary.wave } : null;
}

export function play(challenge: ChallengeId, restart: boolean): Promise<void> {
  const { name } = CHALLENGE_WORDS[challenge];
  return session.openSideRun({ origin: { type: 'challenge', challenge }, name, kept: true, restart });
}

export const goHome = (): Promise<void> => session.openSlot(session.chosenSlot());
