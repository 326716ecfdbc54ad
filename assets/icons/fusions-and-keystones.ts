import { recordOf } from '../../src/content/catalogue.ts';
import { FUSION_IDS, FUSIONS } from '../../src/content/fusions.ts';
import type { IconId } from '../../src/content/icons.ts';
import { STEEL } from '../kit/materials.ts';
import { shield } from './emblems/arms.ts';
import { at, type Emblem, PALETTE, stack } from './emblems/compose.ts';
import { bolt, fog, rays } from './emblems/elements.ts';
import { fence, slime } from './emblems/ranch.ts';
import { crown } from './emblems/treasure.ts';
import { STRAIN_EMBLEMS } from './herd.ts';
import { RELIC_EMBLEMS } from './relics.ts';

const { yellow, cyan } = PALETTE;
const side = (left: Emblem, right: Emblem): Emblem =>
  stack(at(left, -17, -9, 0.64, -0.2), at(right, 17, 11, 0.64, 0.2));

export const FUSION_EMBLEMS: Record<IconId<'fusion'>, Emblem> = recordOf(FUSION_IDS, (id) => {
  const [one, other] = FUSIONS[id].of;
  return stack(rays(yellow), side(RELIC_EMBLEMS[one], RELIC_EMBLEMS[other]));
});

const keystone = (subject: Emblem): Emblem => stack(rays(cyan), at(subject, 0, 0, 0.9));

export const KEYSTONE_EMBLEMS: Record<IconId<'keystone'>, Emblem> = {
  pureLine: keystone(side(STRAIN_EMBLEMS.ember, STRAIN_EMBLEMS.ember)),
  hybridVigour: keystone(side(STRAIN_EMBLEMS.ember, STRAIN_EMBLEMS.rime)),
  bastion: keystone(stack(at(fence, 0, 10), at(shield(STEEL), 0, -6, 0.68))),
  theFew: keystone(stack(at(slime('elite'), 0, 10, 0.85), at(crown, 0, -32, 0.45))),
  thunderhead: keystone(stack(at(fog, 0, -16, 0.9), at(bolt(yellow), 0, 14, 0.72))),
};
