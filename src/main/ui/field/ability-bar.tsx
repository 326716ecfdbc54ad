import { ABILITIES, ABILITY_IDS, type AbilityId, masteryLevel, masteryXp } from '../../../content/abilities.ts';
import { isLeftBehind } from '../../../content/loadout.ts';
import type { Tool } from '../../game.ts';
import { named } from '../control-names.ts';
import { percentOf } from '../format.ts';
import { classes, Icon, Progress, Tip, useTooltip } from '../kit/index.ts';
import { KeyHint } from '../kit/key-hint.tsx';
import { useCarry } from '../kit/use-carry.ts';
import { game, useView } from '../link.ts';
import { REVEALED } from '../revealed.ts';
import { showTab } from '../screens.ts';
import { AbilityFacts } from './ability-facts.tsx';
import { isArmed, toggleTool } from './armed-tool.tsx';

export function AbilityDetails({ id }: { id: AbilityId }) {
  const xp = useView((view) => view.abilities[id].xp);
  const { blurb, perks } = ABILITIES[id];
  const level = masteryLevel(xp);
  const [from, to] = [masteryXp(level), masteryXp(level + 1)];
  return (
    <>
      <p>{blurb}</p>
      <AbilityFacts id={id} />
      <p class="spread">
        <b>Mastery {level}</b> {xp} / {to} XP
      </p>
      <Progress share={(xp - from) / (to - from)} label="Mastery" />
      {perks.map((perk) => (
        <p key={perk.level} class={classes('perk', level >= perk.level && 'earned')}>
          <Icon name={level >= perk.level ? 'ui-check' : 'ui-lock'} label={level >= perk.level ? 'Earned' : 'Locked'} />
          Level {perk.level}: {perk.blurb}
        </p>
      ))}
    </>
  );
}

function Slot({ id }: { id: AbilityId }) {
  const { owned, charges, hasCaster, usable, seconds, charged } = useView(({ abilities }) => {
    const { owned, charges, hasCaster, secondsLeft, secondsTotal } = abilities[id];
    const waiting = owned && charges === 0;
    return {
      owned,
      charges,
      hasCaster,
      usable: owned && charges > 0 && hasCaster,
      seconds: waiting ? Math.ceil(secondsLeft) : 0,
      charged: waiting ? percentOf(1 - secondsLeft / secondsTotal) : 100,
    };
  });
  const state = !owned
    ? 'locked'
    : seconds > 0
      ? 'seconds left:'
      : usable
        ? 'ready'
        : hasCaster
          ? 'charging'
          : 'no caster';
  const aimed: Tool = { type: 'cast', ability: id };
  const { onPointerDown, endsDrag } = useCarry(owned ? aimed : undefined);

  function press(click: MouseEvent): void {
    if (endsDrag(click)) return;
    if (!owned) showTab('upgrades');
    else if (click.shiftKey || isArmed(aimed)) toggleTool(aimed);
    else void game.send({ type: 'cast', ability: id });
  }

  const tip = (
    <Tip title={ABILITIES[id].name}>
      <AbilityDetails id={id} />
      {!owned && <p class="note">Learn it under Upgrades.</p>}
      {owned && hasCaster && <p class="note">Tap to cast. To aim it, drag it onto the field.</p>}
      {owned && !hasCaster && <p class="note">No slime on the ranch can cast it.</p>}
    </Tip>
  );
  return (
    <button
      type="button"
      class={classes('ability', usable && 'ready', !owned && 'locked', isArmed(aimed) && 'armed')}
      {...named('ability')}
      {...useTooltip(tip)}
      onPointerDown={onPointerDown}
      onClick={press}
    >
      <Icon name={`ability-${id}`} label={`Cast ${ABILITIES[id].name}, ${state}`} />
      {charged < 100 && <i class="sweep" style={{ '--charged': `${charged}%` }} />}
      {!owned && <Icon name="ui-lock" class="padlock" />}
      {seconds > 0 && <b class="seconds">{seconds}</b>}
      {charges > 1 && <b class="badge">×{charges}</b>}
      {owned && <KeyHint action={id} />}
    </button>
  );
}

export function AbilityBar() {
  const loadout = useView((view) => view.loadout);
  if (!useView(REVEALED.abilities)) return null;
  return (
    <section class="abilities" aria-label="Abilities">
      {ABILITY_IDS.filter((id) => !isLeftBehind(loadout, id)).map((id) => (
        <Slot key={id} id={id} />
      ))}
    </section>
  );
}
