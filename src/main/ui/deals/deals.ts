import type { AbilityId } from '../../../content/abilities.ts';
import type { Price } from '../../../content/economy.ts';
import type { GeneId, Path } from '../../../content/genes.ts';
import { type Genome, isSameGenome } from '../../../content/genomes.ts';
import type { Point } from '../../../content/geometry.ts';
import type { Stud } from '../../../content/herd.ts';
import type { SkillId } from '../../../content/skills.ts';
import {
  EVOLUTIONS,
  type EvolvedKind,
  RANCHERS_PER_MERGE,
  type Recruit,
  SLIME_KINDS,
} from '../../../content/slimes.ts';
import type { BuildableKind } from '../../../content/structures.ts';
import type { TrainingId } from '../../../content/training.ts';
import type { CosmeticId } from '../../../content/wardrobe.ts';
import { type Command, MAX_COUNT, MAX_ROW } from '../../../protocol/commands.ts';
import { eatersAmong, fillLot, mergesOf } from '../../../protocol/lots.ts';
import type { Offer, Offers, View } from '../../../protocol/view.ts';
import { percentOf } from '../format.ts';
import type { LotSize } from '../screens.ts';
import { type Deal, dealOf, type Inspected, type Order, offerAt, type Pricing, saleOf } from './deal.ts';

type Slimes = readonly Inspected<'slime'>[];

const LOT_COUNTS: Record<LotSize, number> = { one: 1, ten: 10, max: MAX_COUNT };

const idsOf = (slimes: Slimes): number[] => slimes.map(({ id }) => id);

const inLots =
  (offerOf: (offers: Offers) => Offer, commandOf: (order: Order) => Command): Pricing =>
  (view, size) =>
    dealOf(view, offerOf(view.offers), size, (order) => ({ command: commandOf(order) }));

const singly =
  (offerOf: (offers: Offers) => Offer, commandOf: (price: number) => Command): Pricing =>
  (view) =>
    inLots(offerOf, ({ price }) => commandOf(price))(view, 'one');

export const eatersIn = (slimes: Slimes, to: EvolvedKind) =>
  eatersAmong(to, (kind) => slimes.filter((slime) => slime.kind === kind));

/** The shop's offer of a food, for some slimes alone. At least one of them can eat it. */
function offerFor({ offers, purse }: View, to: EvolvedKind, slimes: Slimes): Offer {
  const prices = eatersIn(slimes, to).map(({ essence }) => essence);
  const one = { count: 1, amount: prices[0] };
  const offer = offers.evolutions[to];
  const refusal = offer.refusal ?? (purse.essence < one.amount ? 'essence' : null);
  const lot = (size: LotSize) =>
    refusal ? one : fillLot((fed) => prices[fed], Math.min(LOT_COUNTS[size], prices.length), purse.essence);
  return { ...offer, refusal, one, ten: lot('ten'), max: lot('max') };
}

function feeding(view: View, to: EvolvedKind): Deal {
  const kinds = SLIME_KINDS.filter((kind) => kind in EVOLUTIONS[to].from && view.army.kinds[kind].count > 0);
  return dealOf(view, view.offers.evolutions[to], 'one', () => ({
    tool: { type: 'feed', to },
    from: kinds.length > 1,
  }));
}

/** Food goes to the selection if any of it can eat. Otherwise a lot goes to the army, and one helping into the hand. */
function evolving(view: View, size: LotSize, to: EvolvedKind, selected: Slimes): Deal {
  const chosen = eatersIn(selected, to).length > 0;
  if (!chosen && size === 'one') return feeding(view, to);
  return dealOf(view, chosen ? offerFor(view, to, selected) : view.offers.evolutions[to], size, (order) => {
    const lot = chosen ? { ...order, ids: idsOf(selected) } : order;
    return { command: { type: 'evolve', to, ...lot }, tool: { type: 'feed', to, lot } };
  });
}

function merging(view: View, ranchers: number, size: LotSize, ids?: number[]): Deal {
  const count = Math.max(1, mergesOf(ranchers, LOT_COUNTS[size]));
  const offer = offerAt(view, { currency: 'tokens', amount: 0 });
  const deal = dealOf(view, offer, 'one', () => ({ command: { type: 'merge', count, ids } }));
  if (ranchers >= RANCHERS_PER_MERGE) return { ...deal, count };
  return { ...deal, state: 'saving', refusal: 'fewRanchers', percent: percentOf(ranchers / RANCHERS_PER_MERGE) };
}

/** As many of the places as the purse and the ranch allow, from the first. */
function laying(view: View, kind: BuildableKind, [at, ...others]: readonly Point[]): Deal {
  const offer = view.offers.structures[kind];
  const more = others.slice(0, Math.min(offer.max.count, MAX_ROW) - 1);
  const one = { count: 1 + more.length, amount: (1 + more.length) * offer.one.amount };
  return dealOf(view, { ...offer, one }, 'one', ({ price }) => ({ command: { type: 'build', kind, at, more, price } }));
}

/** A squad pays only to change its genome. */
function leading(view: View, squad: number, stud: number, genome: Genome): Deal {
  const { worn, chosen, price } = view.herd.squads[squad];
  const amount = [worn, chosen].some((looks) => isSameGenome(looks.genome, genome)) ? 0 : price;
  return dealOf(view, offerAt(view, { currency: 'essence', amount }), 'one', () => ({
    command: { type: 'lead', squad, stud, price: amount },
  }));
}

const parting = (view: View, slimes: number, command: Command): Deal =>
  saleOf(view, { currency: 'tokens', amount: slimes * view.herd.partingTokens }, command);

/** Every priced control takes from here both what it shows and what it sends. */
export const DEALS = {
  recruit: (kind: Recruit) => (view, size) =>
    dealOf(view, view.offers.recruits[kind], size, (lot) => ({
      command: { type: 'buy', kind, ...lot },
      tool: { type: 'recruit', kind, lot },
    })),
  evolution: (to: EvolvedKind, selected: Slimes) => (view, size) => evolving(view, size, to, selected),
  foodInHand: (to: EvolvedKind) => (view) => feeding(view, to),
  structure: (kind: BuildableKind) => (view) =>
    dealOf(view, view.offers.structures[kind], 'one', () => ({ tool: { type: 'build', kind } })),
  row: (kind: BuildableKind, places: readonly Point[]) => (view) => laying(view, kind, places),
  merge: () => (view, size) => merging(view, view.army.kinds.rancher.count, size),
  food: () =>
    inLots(
      (offers) => offers.food,
      (order) => ({ type: 'food', ...order }),
    ),
  training: (training: TrainingId) =>
    inLots(
      (offers) => offers.training[training],
      (order) => ({ type: 'train', training, ...order }),
    ),
  pen: () =>
    singly(
      (offers) => offers.pen,
      (price) => ({ type: 'pen', price }),
    ),
  ability: (ability: AbilityId) =>
    singly(
      (offers) => offers.abilities[ability],
      (price) => ({ type: 'learn', ability, price }),
    ),
  skill: (skill: SkillId) =>
    singly(
      (offers) => offers.skills[skill],
      (price) => ({ type: 'skill', skill, price }),
    ),
  gene: (gene: GeneId) =>
    singly(
      (offers) => offers.genes[gene],
      (price) => ({ type: 'gene', gene, price }),
    ),
  slot: () =>
    singly(
      (offers) => offers.slot,
      (price) => ({ type: 'buySlot', price }),
    ),
  path: (path: Path) =>
    singly(
      (offers) => offers.paths[path],
      (price) => ({ type: 'openPath', path, price }),
    ),
  cosmetic: (cosmetic: CosmeticId, tokens: number) => (view) =>
    dealOf(view, offerAt(view, { currency: 'tokens', amount: tokens }), 'one', () => ({
      command: { type: 'cosmetic', cosmetic },
    })),
  lead: (squad: number, stud: Stud) => (view) => leading(view, squad, stud.id, stud.genome),
  letStudGo: (stud: number) => (view) => parting(view, 1, { type: 'releaseStud', stud }),
  keepNoWild: () => (view) => parting(view, 1, { type: 'adopt', choice: null }),
  keepNoBaby: (nest: number) => (view) =>
    parting(view, view.herd.nests[nest].clutch?.babies.length ?? 0, { type: 'keep', nest, baby: null }),

  // The selection's bar takes no notice of the lot size.
  evolveSelected: (to: EvolvedKind, selected: Slimes) => (view) => evolving(view, 'max', to, selected),
  mergeSelected: (selected: Slimes) => (view) =>
    merging(view, selected.filter(({ kind }) => kind === 'rancher').length, 'max', idsOf(selected)),
  release: (selected: Slimes) => (view) => {
    const amount = selected.reduce((sum, { refund }) => sum + refund, 0);
    return saleOf(view, { currency: 'tokens', amount }, { type: 'release', ids: idsOf(selected) });
  },
  upgrade: (id: number, cost: Price) => (view) =>
    dealOf(view, offerAt(view, cost), 'one', ({ price }) => ({ command: { type: 'upgrade', id, price } })),
  sell: (id: number, refund: Price) => (view) => saleOf(view, refund, { type: 'sell', id }),
} satisfies Record<string, (...subject: never[]) => Pricing>;
