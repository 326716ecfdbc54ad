import * as v from 'valibot';
import { ABILITY_IDS } from '../../../content/abilities.ts';
import { BANNER_COUNT } from '../../../content/banners.ts';
import { BIOMES } from '../../../content/biomes.ts';
import { idsOf } from '../../../content/catalogue.ts';
import { CONTRACT_IDS, type ContractId } from '../../../content/contracts.ts';
import { CAPS, STREAK } from '../../../content/economy.ts';
import { ENEMY_KINDS } from '../../../content/enemies.ts';
import type { Point } from '../../../content/geometry.ts';
import { MAPS, PLAYED_MAPS } from '../../../content/maps/catalogue/index.ts';
import type { Site } from '../../../content/maps/spec.ts';
import { MILESTONE_IDS } from '../../../content/milestones.ts';
import { OATH_IDS } from '../../../content/oaths.ts';
import { HOUSE, PENS } from '../../../content/ranch.ts';
import { RELIC_IDS } from '../../../content/relics.ts';
import { SKILL_IDS } from '../../../content/skills.ts';
import { SLIME_KINDS, SQUAD_COUNT } from '../../../content/slimes.ts';
import { SYNERGY_IDS } from '../../../content/synergies.ts';
import { TRAINING_IDS } from '../../../content/training.ts';
import { TRAIT_IDS } from '../../../content/traits.ts';
import { UNLOCK_IDS } from '../../../content/unlocks.ts';
import type { WaveSummary } from '../../../protocol/events.ts';
import { CHRONICLE_WAVES, type ChronicleEntry } from '../../../protocol/journal.ts';
import { PHASES } from '../../../protocol/view.ts';
import type { Stream } from '../../sim/maths/random.ts';
import { MOST_SLIMES, SHOT_KINDS } from '../../sim/state/bodies.ts';
import type { AbilityState, Arena, BossFight, Contract, Fallen, Run } from '../../sim/state/run.ts';
import { HerdSchema } from './herd.ts';
import { HeroSchema } from './hero.ts';
import {
  amount,
  atMost,
  between,
  count,
  each,
  entity,
  exactly,
  flag,
  idAmong,
  idsAmong,
  indexInto,
  level,
  type Schema,
  shape,
  tallies,
  timer,
  whole,
} from './parts.ts';
import { StatisticsSchema } from './profile.ts';

const wave = whole(1, 100_000);
const crowns = whole(0, 1e6);
/** A countdown that runs at its own pace, and so may hold a fraction or end just past zero. */
const pacedTimer = between(-1000, 1e7);
const coordinate = between(-100_000, 100_000);
const place = shape<Point>({ x: coordinate, y: coordinate });
const point = v.nullable(place);
const banner = whole(0, BANNER_COUNT - 1);
const stream = shape<Stream>({ state: whole(-0x80000000, 0x7fffffff) });

const SiteSchema: Schema<Site> = v.pipe(
  shape<Site>({ map: idAmong(PLAYED_MAPS, 'millbrook'), stage: count, mirrored: flag, switches: whole(0, 0xff) }),
  v.transform((site) => ({ ...site, stage: Math.min(site.stage, MAPS[site.map].stages.length - 1) })),
);

/** One of an unknown kind is dropped. */
const FallenSchema: Schema<Fallen[]> = v.pipe(
  atMost(MOST_SLIMES, v.object({ kind: idAmong(SLIME_KINDS, null), squad: whole(0, SQUAD_COUNT), banner })),
  v.transform((fallen) => fallen.flatMap(({ kind, ...rest }) => (kind ? [{ kind, ...rest }] : []))),
);

const WaveSummarySchema = shape<WaveSummary>({
  wave,
  seconds: amount,
  tokens: amount,
  lucky: flag,
  points: amount,
  kills: count,
  essence: amount,
  slimesLost: count,
  heartsLost: count,
});

const BossFightSchema = shape<BossFight>({
  id: entity,
  phase: count,
  attacks: count,
  attackTicks: pacedTimer,
  minionTicks: pacedTimer,
  shieldHp: amount,
  ward: between(0, 1),
  wardTicks: timer,
  mendingHp: amount,
  arena: v.nullable(shape<Arena>({ ticks: timer, pulseTicks: timer, refuges: atMost(3, place) })),
});

const AbilitySchema = shape<AbilityState>({
  owned: flag,
  charges: whole(0, 10),
  chargeTicks: pacedTimer,
  caster: entity,
});

/** Another is drawn in place of one whose id is unknown. */
const ContractSchema: Schema<Contract | null> = v.pipe(
  v.nullable(
    shape<Omit<Contract, 'id'> & { id: ContractId | null }>({
      id: idAmong(CONTRACT_IDS, null),
      number: count,
      wave,
      from: amount,
      amount: between(1, 1e9),
    }),
  ),
  v.transform((contract) => (contract?.id ? { ...contract, id: contract.id } : null)),
);

const ChronicleEntrySchema = shape<ChronicleEntry>({
  wave,
  atSeconds: amount,
  tokens: amount,
  essence: amount,
  army: exactly(SLIME_KINDS.length, count, 0),
  damage: exactly(SLIME_KINDS.length + 1, amount, 0),
});

export const RunSchema = shape<Run>({
  seed: whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  startedAtTick: count,
  biome: indexInto(BIOMES),
  site: SiteSchema,
  combatStream: stream,
  lootStream: stream,
  pastimeStream: stream,

  purse: tallies(idsOf(CAPS), () => amount),
  hearts: whole(0, HOUSE.hearts),
  penLevel: indexInto(PENS),
  extraCapacity: whole(0, MOST_SLIMES),
  training: tallies(TRAINING_IDS, () => level),
  skills: idsAmong(SKILL_IDS),
  abilities: each(
    ABILITY_IDS,
    () => AbilitySchema,
    () => ({ owned: false, charges: 0, chargeTicks: 0, caster: 0 }),
  ),
  unlocks: idsAmong(UNLOCK_IDS),
  milestones: idsAmong(MILESTONE_IDS),
  statistics: StatisticsSchema,
  damageDealt: exactly(SHOT_KINDS.length, amount, 0),

  wave,
  phase: v.picklist(PHASES),
  phaseTicks: pacedTimer,
  scheduleTicks: amount,
  fightTicks: count,
  spawned: count,
  tempo: flag,
  boss: v.nullable(BossFightSchema),
  tally: WaveSummarySchema,
  summary: v.nullable(WaveSummarySchema),
  fallen: FallenSchema,
  lost: FallenSchema,
  crownedWave: count,
  missedCrowns: crowns,
  owedCrowns: crowns,
  foodBought: level,

  contract: ContractSchema,
  callsAttended: whole(0, 100_000),
  relics: idsAmong(RELIC_IDS),
  oaths: idsAmong(OATH_IDS),
  synergies: idsAmong(SYNERGY_IDS),
  chronicle: atMost(CHRONICLE_WAVES, ChronicleEntrySchema),
  raiders: v.pipe(
    atMost(HOUSE.hearts, idAmong(ENEMY_KINDS, null)),
    v.transform((kinds) => kinds.filter((kind) => kind !== null)),
  ),
  raiderTraits: atMost(HOUSE.hearts, idAmong(TRAIT_IDS, null)),

  herd: HerdSchema,
  hero: HeroSchema,

  banners: exactly(BANNER_COUNT, point, null),
  recruitTo: v.nullable(banner),
  cursor: point,
  mark: entity,
  markTicks: timer,
  scatterTicks: timer,
  rallyTicks: timer,
  rallyRestTicks: timer,
  streak: between(1, STREAK.max),
  streakTicks: timer,
  goldenSlimeTicks: pacedTimer,
  boostTicks: timer,
});
