import { ENTITY_KINDS, type EntityKind, HERD_PICK_IDS } from '../../content/entities.ts';
import { strainsOf } from '../../content/genomes.ts';
import { middleOf } from '../../content/geometry.ts';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import type { StrainId } from '../../content/strains.ts';
import type { TraitId } from '../../content/traits.ts';
import type { Inspection, View } from '../../protocol/view.ts';
import { squadOfBanner } from '../banners.ts';
import type { Link } from '../link.ts';
import type { Stage } from '../stage/types.ts';

/** In CSS pixels of the viewport. */
export interface Entity {
  id: number;
  kind: EntityKind | 'house';
  x: number;
  y: number;
  radius: number;
  /** Of a banner, and of a slime that follows one, from 0. */
  squad?: number;
  /** Of a slime, a stud or a banner: none, one or two. */
  strains?: StrainId[];
  /** Those that an enemy still has. */
  traits?: TraitId[];
}

function strainsOrTraits(inspection?: Inspection | null): Pick<Entity, 'strains' | 'traits'> {
  if (inspection?.family === 'slime') return { strains: strainsOf(inspection.genome) };
  return inspection?.family === 'enemy' ? { traits: inspection.traits } : {};
}

/** All that can be picked, and then the house, whose id is 0. */
function entitiesOf(stage: Stage, { army, site, herd, hero }: View): Entity[] {
  const { camera } = stage;
  const squads = new Map(army.banners.flatMap(({ ids }, squad) => ids.map((id) => [id, squad] as const)));
  const picked = stage.picks().map((pick): Entity => {
    const kind = ENTITY_KINDS[pick.kind];
    const squad = kind === 'flag' ? squadOfBanner(pick) : squads.get(pick.id);
    const radius = pick.radius * camera.scale();
    const stud = kind === 'stud' ? herd.studs.find(({ id }) => id + HERD_PICK_IDS.stud === pick.id) : undefined;
    const looks = kind === 'flag' ? herd.squads[squadOfBanner(pick)]?.worn : kind === 'hero' ? hero?.looks : stud;
    return {
      id: pick.id,
      kind,
      ...camera.toClient(pick.x, pick.y),
      radius,
      ...(squad !== undefined && { squad }),
      ...(looks && { strains: strainsOf(looks.genome) }),
    };
  });
  const { plot } = fieldAt(site);
  const { x, y } = middleOf(plot);
  return [...picked, { id: 0, kind: 'house', ...camera.toClient(x, y), radius: (plot.right - x) * camera.scale() }];
}

/** The picture knows where everything is, and only the engine what it is made of. */
export async function listEntities(stage: Stage, view: View, link: Link): Promise<Entity[]> {
  const entities = entitiesOf(stage, view);
  const inspections = await link.ask((engine) => engine.inspectAll(entities.map(({ id }) => id)));
  return entities.map((entity, at) => ({ ...entity, ...strainsOrTraits(inspections?.[at]) }));
}
