// Fingers, the mouse and keys all come down to one thing: where the latest press that is still down is aimed.

import type { Point } from '../../../../content/geometry.ts';
import { type Aim, placeOfAim } from '../../../../content/trial.ts';
import type { TrialView } from '../../../../protocol/trial.ts';

// biome-ignore format: by aim
export const KEY_AIMS: Record<string, Aim | undefined> = {
  Space: 'king',
  ArrowLeft: 'left', KeyA: 'left',
  ArrowUp: 'up', KeyW: 'up',
  ArrowRight: 'right', KeyD: 'right',
  ArrowDown: 'purse', KeyS: 'purse',
};

/** In radii of his body. Both are generous, since a thumb hides what it presses. */
const TARGET_REACH = 0.8;
const KING_REACH = 2.2;

/** What a press at a place on the field is aimed at. */
export function aimAt({ body, bout }: Pick<TrialView, 'body' | 'bout'>, { x, y }: Point): Aim | null {
  const radiiTo = (aim: Aim) => {
    const place = placeOfAim(body, aim);
    return Math.hypot(place.x - x, place.y - y) / body.radius;
  };
  const targets: Aim[] = [...(bout?.threat?.targets ?? []), ...(bout?.softSpot ? [bout.softSpot] : []), 'purse'];
  const nearest = targets.sort((a, b) => radiiTo(a) - radiiTo(b))[0];
  if (radiiTo(nearest) <= TARGET_REACH) return nearest;
  return radiiTo('king') <= KING_REACH ? 'king' : null;
}

/** `send` hears of each new press, and of each change of aim. */
export function createHands(send: (aim: Aim | null) => void) {
  const down = new Map<string | number, () => Aim | null>();
  let sent: Aim | null = null;

  function review(pressed = false): void {
    const aim = [...down.values()].map((aimOf) => aimOf()).findLast((each) => each !== null) ?? null;
    if (aim !== sent || pressed) send(aim);
    sent = aim;
  }

  return {
    /** For when a pointer has moved, or the targets have beneath it. */
    review: () => review(),
    press(id: string | number, aimOf: () => Aim | null): void {
      down.delete(id);
      down.set(id, aimOf);
      review(true);
    },
    release(id: string | number): void {
      down.delete(id);
      review();
    },
    releaseAll(): void {
      down.clear();
      review();
    },
  };
}
