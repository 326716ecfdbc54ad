import { ABILITIES, type AbilityId, CHARGE, SENTRY } from '../../content/abilities.ts';
import { distanceToPath, type Point } from '../../content/geometry.ts';
import { dashEnd, judgeAim, reachOfAim } from '../../content/maps/aiming.ts';
import { SPRITE } from '../../content/sprites/index.ts';
import { REFUSALS, type Refusal } from '../../content/text.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import type { Overlay } from '../stage/types.ts';
import type { Ground } from './ground.ts';
import { fieldInView, type Hand } from './hand.ts';
import { idsOf, ofFamily, slimeKindOf } from './targets.ts';

/** A body is picked by its middle and a little beyond its edge. The rules measure from its feet. */
const standing = (pick: PickEntry): PickEntry => ({
  ...pick,
  y: pick.y + pick.radius * 0.7,
  radius: pick.radius / 1.15,
});

function hintOf(ability: AbilityId, refusal: Refusal | null, caught: number): Ground {
  const [one, many] = ability === 'bubble' ? ['slime', 'slimes'] : ['enemy', 'enemies'];
  const counted = `${caught} ${caught === 1 ? one : many}${ability === 'sentry' ? ' in range' : ''}`;
  return refusal
    ? { ok: false, text: REFUSALS[refusal] }
    : { ok: true, text: `${ABILITIES[ability].name}: ${counted}` };
}

/** What an ability would cover if it were cast here, who would cast it, and whom it would catch. */
export function castPreview(hand: Hand, ability: AbilityId, at: Point): { overlay: Overlay; hint: Ground } {
  const { abilities, army, penLevel } = hand.game.view.peek();
  const { dash = 0, radius = ability === 'sentry' ? SENTRY.range : CHARGE.width } = abilities[ability].figures;
  const bodies = hand
    .picks()
    .filter(({ id }) => !army.burrowed.includes(id))
    .map(standing);
  const casters = bodies.filter(
    (body) => ABILITIES[ability].casters.some((kind) => kind === slimeKindOf(body)) && !army.crews.includes(body.id),
  );
  const { caster, refusal: fault } = judgeAim(ability, at, { field: fieldInView(hand), penLevel, casters, dash });
  const [from, to] = ability === 'charge' && caster && !fault ? [caster, dashEnd(caster, at, dash)] : [at, at];
  const caught =
    ability === 'bubble'
      ? ofFamily(bodies, 'slime').filter(({ x, y }) => distanceToPath([from, to], x, y) <= radius)
      : ofFamily(bodies, 'enemy').filter((body) => distanceToPath([from, to], body.x, body.y) <= radius + body.radius);
  const wasted = caught.length === 0 && ability !== 'sentry';
  const refusal = abilities[ability].charges === 0 ? 'charging' : (fault ?? (wasted ? 'nothingThere' : null));
  const reach = reachOfAim(ability, dash);
  const overlay: Overlay = {
    swath: { from, to, radius, allowed: refusal === null },
    selected: new Set(refusal ? [] : idsOf(caught)),
    ...(caster && { hovered: caster.id, tether: { from: caster, to: at } }),
    ...(caster && reach !== null && fault && { ranges: [{ x: caster.x, y: caster.y, radius: reach }] }),
    ...(ability === 'sentry' && { ghosts: [{ ...at, sprites: [SPRITE.sentry] }] }),
  };
  return { overlay, hint: hintOf(ability, refusal, caught.length) };
}
