import * as v from 'valibot';
import { BANNER_COUNT } from '../../../content/banners.ts';
import { HAT_IDS } from '../../../content/drawn-kinds.ts';
import { ALLELE_IDS, type Genome, genomeOf } from '../../../content/genomes.ts';
import {
  type Ancestor,
  type Baby,
  COAT_IDS,
  HABIT_IDS,
  HERD,
  type Looks,
  MAX_STUD_NAME,
  type Nest,
  type Stud,
  WARMTH,
  WILD_CALLS,
  WILD_SOURCES,
} from '../../../content/herd.ts';
import { STRAIN_IDS } from '../../../content/strains.ts';
import { MAX_CLUTCH } from '../../../protocol/commands.ts';
import { createLeadership, createNest, type Herd, type Leadership } from '../../sim/state/herd.ts';
import { atMost, between, entity, exactly, flag, idAmong, idsAmong, type Schema, shape, whole } from './parts.ts';

const tally = whole(0, 1e8);
const genome: Schema<Genome> = v.pipe(
  exactly(2, idAmong(ALLELE_IDS, 'plain'), 'plain'),
  v.transform(([one, other]) => genomeOf(one, other)),
);
export const looks = { genome, coat: idAmong(COAT_IDS, null) };
const name = v.pipe(
  v.string(),
  v.transform((given) => given.slice(0, MAX_STUD_NAME)),
);

const parentsOf = (generations: number): Schema<Ancestor[]> =>
  generations === 0
    ? v.pipe(
        v.array(v.unknown()),
        v.transform(() => []),
      )
    : atMost(2, shape<Ancestor>({ ...looks, name, parents: parentsOf(generations - 1) }));
const parents = parentsOf(HERD.generationsKept);

const StudSchema = shape<Stud>({
  ...looks,
  name,
  parents,
  id: entity,
  habit: idAmong(HABIT_IDS, 'naps'),
  hat: idAmong(HAT_IDS, null),
  generation: tally,
});

const NestSchema = shape<Nest>({
  pair: atMost(2, entity),
  warmth: between(0, WARMTH.most),
  laid: tally,
  clutch: v.nullable(
    v.object({ babies: atMost(MAX_CLUTCH, shape<Baby>({ ...looks, mutated: flag })), parents, generation: tally }),
  ),
});

/** Nothing names a stud that is not there, and no clutch is empty. */
function reconcile(herd: Herd): Herd {
  herd.studs = herd.studs.filter(({ id }, at) => id > 0 && herd.studs.findIndex((stud) => stud.id === id) === at);
  const ids = herd.studs.map(({ id }) => id);
  herd.named = Math.max(herd.named, ...ids);
  herd.heirs = herd.heirs.filter((id) => ids.includes(id));
  herd.leaders = herd.leaders.map((leader) => ({ ...leader, stud: ids.find((id) => id === leader.stud) ?? null }));
  herd.nests = herd.nests.map((nest) => ({
    ...nest,
    pair: new Set(nest.pair.filter((id) => ids.includes(id))).size === 2 ? nest.pair : [],
    clutch: nest.clutch?.babies.length ? nest.clutch : null,
  }));
  return herd;
}

export const HerdSchema: Schema<Herd> = v.pipe(
  shape<Herd>({
    studs: atMost(HERD.mostStuds, StudSchema),
    named: tally,
    nests: exactly(HERD.mostNests, NestSchema, createNest()),
    wilds: atMost(32, idAmong(WILD_SOURCES, 'cage')),
    wildsSeen: tally,
    calls: whole(0, WILD_CALLS.length),
    tamed: idsAmong(STRAIN_IDS),
    leaders: exactly(
      BANNER_COUNT,
      shape<Leadership>({ stud: v.nullable(entity), chosen: shape<Looks>(looks), worn: shape<Looks>(looks) }),
      createLeadership(),
    ),
    heirs: atMost(HERD.mostHeirlooms, entity),
  }),
  v.transform(reconcile),
);
