import type { IconName } from '../../../content/icons.ts';
import { PICKUP_KINDS, type PickupKind } from '../../../content/pickups.ts';
import type { Cue } from '../../../protocol/events.ts';
import { reducedMotion } from '../../settings.ts';
import { iconUrl, pulse } from '../kit/index.ts';
import { game } from '../link.ts';
import { counterId } from './counter.tsx';

const MOST_IN_FLIGHT = 8;
const FLIGHT_MS = 560;

const TO_TOKENS = { icon: 'ui-token', counter: counterId('tokens') } as const;
const ROUTES: Record<PickupKind, { icon: IconName; counter: string }> = {
  baby: TO_TOKENS,
  goldenBaby: TO_TOKENS,
  goldenSlime: TO_TOKENS,
  essence: { icon: 'ui-essence', counter: counterId('essence') },
  crown: { icon: 'ui-crown', counter: counterId('crowns') },
  heart: { icon: 'ui-heart', counter: counterId('hearts') },
};

let inFlight = 0;

/** Flies what was collected from its place on the field to its counter. */
export function flyToCounter(cue: Cue): void {
  if (cue.kind !== 'collected' || inFlight >= MOST_IN_FLIGHT || reducedMotion.peek() || document.hidden) return;
  const route = ROUTES[PICKUP_KINDS[cue.detail]];
  const counter = document.getElementById(route.counter);
  if (!counter) return;

  const from = game.toScreen(cue);
  const { left, top, height } = counter.getBoundingClientRect();
  const flier = Object.assign(new Image(), { src: iconUrl(route.icon), alt: '', className: 'flier' });
  document.body.append(flier);
  inFlight++;
  const path = [
    { translate: `${from.x}px ${from.y}px`, scale: 0.6, easing: 'ease-out' },
    { translate: `${from.x}px ${from.y - 30}px`, scale: 1.2, offset: 0.25, easing: 'ease-in' },
    { translate: `${left + height / 2}px ${top + height / 2}px`, scale: 0.8 },
  ];
  flier.animate(path, FLIGHT_MS).onfinish = () => {
    flier.remove();
    inFlight--;
    pulse(counter, 1.08);
  };
}
