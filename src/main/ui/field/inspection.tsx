import { useEffect, useState } from 'preact/hooks';
import { breedName, breedOf, moveOf } from '../../../content/breeds.ts';
import { ENEMIES } from '../../../content/enemies.ts';
import { SLIME_KINDS, SLIMES } from '../../../content/slimes.ts';
import { STRUCTURES } from '../../../content/structures.ts';
import { TICKS_PER_SECOND } from '../../../content/time.ts';
import { ZONES } from '../../../content/zones.ts';
import type { Figures, Inspection } from '../../../protocol/view.ts';
import { groundHint, hovered } from '../../game.ts';
import type { Inspected } from '../deals/deal.ts';
import { Answers } from '../forecast/answers.tsx';
import { anchorAt, Bubble } from '../kit/bubble.tsx';
import { classes, Facts, figure, health, number, Progress, Tip } from '../kit/index.ts';
import { HOVER_MS } from '../kit/tooltip.tsx';
import { game, useView } from '../link.ts';
import { FEAST_TEXT, StructureFacts, structureTitle } from './structure-facts.tsx';

const POINTER_CLEARANCE = 28;

/** What the worker says of some entities, asked again when they may have changed. Those that are gone are left out. */
export function useInspections(ids: readonly number[]): Inspected[] {
  const [found, setFound] = useState<Inspected[]>([]);
  const [orders, setOrders] = useState(0);
  const revision = useView((view) =>
    ids.length === 1
      ? Math.floor((2 * view.tick) / TICKS_PER_SECOND)
      : SLIME_KINDS.map((kind) => view.army.kinds[kind].count).join(),
  );
  useEffect(
    () => game.onVerdict(({ type }) => type !== 'cursor' && type !== 'steer' && setOrders((count) => count + 1)),
    [],
  );
  useEffect(() => {
    let wanted = true;
    Promise.all(ids.map((id) => game.inspect(id))).then(
      (all) => wanted && setFound(all.flatMap((one, index) => (one ? { ...one, id: ids[index] } : []))),
    );
    return () => {
      wanted = false;
    };
  }, [ids.join(), revision, orders]);
  return found;
}

export function SlimeFacts({ hp, damage, hitsPerSecond, range, speed }: Figures) {
  const fights = damage > 0;
  return (
    <Facts
      facts={[
        ['HP', number(Math.round(hp))],
        fights && ['Damage', figure(damage)],
        fights && ['Hits a second', figure(hitsPerSecond)],
        fights && ['Range', Math.round(range)],
        ['Speed', Math.round(speed)],
      ]}
    />
  );
}

function Details({ of }: { of: Inspection }) {
  if (of.family === 'slime') {
    const zone = ZONES[of.zone];
    const move = moveOf(of.genome, game.view.peek().rewards.prizes);
    return (
      <Tip title={breedOf(of.genome) ? `${breedName(of.genome)} ${SLIMES[of.kind].name}` : SLIMES[of.kind].name}>
        <Progress share={of.health} label="Health" tone="green" />
        <SlimeFacts {...of} />
        {move && <p class="note">{`${move.name}: ${move.blurb}`}</p>}
        {zone.blurb && <p class="note">{`${zone.name}: ${zone.blurb}`}</p>}
      </Tip>
    );
  }
  if (of.family === 'enemy') {
    const { name, blurb } = ENEMIES[of.kind];
    return (
      <Tip title={of.champion ? `Champion ${name}` : name} text={blurb}>
        <Facts facts={[['HP', health(of.hp, of.maxHp)], of.damage > 0 && ['Damage', figure(of.damage)]]} />
        {of.traits.map((trait) => (
          <Answers key={trait} trait={trait} />
        ))}
        {of.feasted && <p class="note">It has feasted at an outpost: {FEAST_TEXT}.</p>}
      </Tip>
    );
  }
  return (
    <Tip title={structureTitle(of)} text={STRUCTURES[of.kind].blurb}>
      <StructureFacts of={of} />
    </Tip>
  );
}

function EntityTip({ id, x, y }: { id: number; x: number; y: number }) {
  const [inspection] = useInspections([id]);
  if (!inspection) return null;
  return (
    <Bubble class="tooltip" anchor={anchorAt(x, y, POINTER_CLEARANCE)}>
      <Details of={inspection} />
    </Bubble>
  );
}

/** The words beside the pointer: what the ground does, or else what is under it. */
export function PointerTip() {
  const hint = groundHint.value;
  const entity = hovered.value;
  const [restedOn, setRestedOn] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(setRestedOn, HOVER_MS, entity?.id);
    return () => clearTimeout(timer);
  }, [entity?.id]);

  if (hint) {
    return (
      <Bubble class={classes('hint', !hint.ok && 'refused')} anchor={anchorAt(hint.x, hint.y, 2 * POINTER_CLEARANCE)}>
        {hint.text}
      </Bubble>
    );
  }
  return entity && entity.id === restedOn ? <EntityTip key={entity.id} {...entity} /> : null;
}
