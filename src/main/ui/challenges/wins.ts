// A challenge is won while its ranch is put away. The win waits here until that ranch has been told of it and saved.

import { CHALLENGE_IDS, type ChallengeId } from '../../../content/honours/challenges.ts';
import type { Verdict } from '../../../protocol/commands.ts';
import { readLocal, removeLocal, writeLocal } from '../../local-storage.ts';
import type { Slot } from '../../storage/slots.ts';

const keyOf = (slot: Slot, id: ChallengeId): string => `won:${slot}:${id}`;

/** Those that storage would not take last as long as the page. */
const unstored = new Set<string>();

export function noteWin(slot: Slot, id: ChallengeId): void {
  if (!writeLocal(keyOf(slot, id), '1')) unstored.add(keyOf(slot, id));
}

export interface Home {
  claim(id: ChallengeId): Promise<Verdict>;
  /** Says whether the ranch is now stored. */
  save(): Promise<boolean>;
  /** False once another game has taken the ranch's place on the field. */
  isOpen(): boolean;
}

export async function bringWinsHome(slot: Slot, home: Home): Promise<void> {
  for (const id of CHALLENGE_IDS) {
    const key = keyOf(slot, id);
    if (!(unstored.has(key) || readLocal(key)) || !home.isOpen()) continue;
    const verdict = await home.claim(id);
    // Locked: the slot has since been given to a ranch that has not come so far.
    const answered = verdict.ok || verdict.reason === 'maxed' || verdict.reason === 'locked';
    if (!answered || !(await home.save()) || !home.isOpen()) continue;
    unstored.delete(key);
    removeLocal(key);
  }
}
