import { signal } from '@preact/signals';
import { ABILITY_IDS } from '../../../content/abilities.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { ENTITY, ENTITY_KINDS, type EntityKind } from '../../../content/entities.ts';
import { siteOn } from '../../../content/maps/spec.ts';
import { EVOLVED_KINDS, RECRUITS, SLIME_KINDS, SLIMES } from '../../../content/slimes.ts';
import { BUILDABLE_KINDS } from '../../../content/structures.ts';
import { createCamera } from '../../../gpu/camera.ts';
import type { Command, Verdict } from '../../../protocol/commands.ts';
import type { PickEntry } from '../../../protocol/frame/index.ts';
import type { View } from '../../../protocol/view.ts';
import { selection, tool } from '../../game.ts';
import { cameraControls } from '../../stage/viewport.ts';
import { createGestures, type Sample } from '../gestures.ts';
import { createHand } from '../hand.ts';
import { ofFamily } from '../targets.ts';

type Place = readonly [x: number, y: number];

/** The parts of a View that the hand reads. */
function viewForHands(picks: PickEntry[]): View {
  const onSale = () => ({
    refusal: null,
    currency: 'tokens',
    one: { count: 1, amount: 150 },
    max: { count: 4, amount: 600 },
  });
  return {
    site: siteOn('millbrook'),
    penLevel: 2,
    boss: null,
    herd: { studs: [] },
    cellar: { found: false },
    purse: { essence: 30 },
    structures: ofFamily(picks, 'structure').map(({ id, kind, x, y }) => ({
      id,
      kind: ENTITY_KINDS[kind],
      x,
      y: y + 10,
    })),
    army: { count: 3, banners: [{ at: null }], kinds: recordOf(SLIME_KINDS, (kind) => SLIMES[kind]) },
    abilities: recordOf(ABILITY_IDS, () => ({ caster: 0 })),
    offers: {
      recruits: recordOf(RECRUITS, onSale),
      structures: recordOf(BUILDABLE_KINDS, onSale),
      evolutions: recordOf(EVOLVED_KINDS, onSale),
    },
  } as unknown as View;
}

/** A hand over a field of the given bodies, by id. Places are in field units, drawn at `scale` pixels each. */
export function setTable(bodies: Record<number, [EntityKind, ...Place]>, { finger = false, scale = 1 } = {}) {
  selection.value = [];
  tool.value = null;
  const picks = Object.entries(bodies).map(([id, [kind, x, y]]) => ({ id: +id, kind: ENTITY[kind], x, y, radius: 14 }));
  const box = { left: 0, top: 0, width: 800 * scale, height: 450 * scale };
  const camera = cameraControls({ getBoundingClientRect: () => box } as HTMLElement, createCamera(), () => undefined);
  camera.reset();

  const view = viewForHands(picks);
  const worker = { sent: [] as Command[], verdict: { ok: true } as Verdict };
  const send = async (command: Command) => {
    worker.sent.push(command);
    return worker.verdict;
  };
  const hand = createHand({
    game: { view: signal(view), send },
    camera,
    picks: () => picks.map((pick) => ({ ...pick })),
  });
  const gestures = createGestures(hand, () => undefined);

  const at = ([x, y]: Place, more: Partial<Sample> = {}): Sample => ({
    ...{ id: 1, x: x * scale, y: y * scale, timeMs: Date.now() },
    ...{ finger, shift: false, secondary: false, onField: true, ...more },
  });

  /** Presses at the first place, passes through the others, lets go at the last, and waits for the verdict. */
  async function stroke(places: Place[], more: Partial<Sample> = {}): Promise<void> {
    const samples = places.map((place) => at(place, more));
    gestures.down(samples[0]);
    samples.slice(1).forEach(gestures.move);
    gestures.up(samples[samples.length - 1]);
    await Promise.resolve();
  }

  return { hand, gestures, picks, view, worker, sent: worker.sent, camera, at, stroke };
}
