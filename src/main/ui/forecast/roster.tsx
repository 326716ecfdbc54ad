import type { ComponentChildren } from 'preact';
import { ENEMIES, type EnemyKind } from '../../../content/enemies.ts';
import { TRAITS, type TraitId } from '../../../content/traits.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { Icon, Tip, Tooltip } from '../kit/index.ts';

interface Foes {
  kind: EnemyKind;
  count: number;
  trait?: TraitId | null;
  also?: TraitId;
}

function Foe({ kind, count, trait, also }: Foes) {
  const name = [trait && TRAITS[trait].name, also && TRAITS[also].name, ENEMIES[kind].name].filter(Boolean).join(' ');
  return (
    <Tooltip class="foe" tip={<Tip title={name} text={ENEMIES[kind].blurb} />}>
      <Icon name={enemyIcon(kind)} label={name} />
      {trait && <Icon name={`trait-${trait}`} class="foe-trait" />}
      {also && <Icon name={`trait-${also}`} class="foe-trait also" />}
      <b class="foe-count">{count}</b>
    </Tooltip>
  );
}

/** Who comes. `children` follow them, on the same pale ground. */
export function Roster({ roster, children }: { roster: readonly Foes[]; children?: ComponentChildren }) {
  return (
    <span class="roster">
      {roster.map((foes) => (
        <Foe key={`${foes.kind} ${foes.trait} ${foes.also}`} {...foes} />
      ))}
      {children}
    </span>
  );
}
