import { ACTION_GROUPS, ACTIONS, type Action, type ActionGroup, actionsIn, SQUAD_ACTIONS } from '../../keys/actions.ts';
import { keyLabel } from '../../keys/bindings.ts';
import { settings } from '../../settings.ts';

const GESTURES: [what: string, how: string][] = [
  ['Select more', 'Hold Shift as you tap a slime or drag a box.'],
  ['Select a kind', 'Double-tap one of them.'],
  ['Move the army', 'Drag the flag. Or tap it, then tap the ground.'],
  [
    'Command squads',
    'Once the valley opens, drag banners. Drop slimes on one to enlist them, or on a tower to crew it.',
  ],
  ['Aim an ability', 'Drag it from its slot, or hold Shift as you tap it. Drag it back to think again.'],
  ['Lead the hero', 'Once you have tapped it, drag anywhere. Tap it again to let go.'],
  ['Lay barriers', 'Pick the card, then drag along the ground.'],
  ['Buy and build', 'Tap a card, or drag it to a place on the field.'],
  ['See its figures', 'Hover over anything, or press and hold.'],
  ['Zoom', 'Pinch, or turn the wheel.'],
  [
    'While zoomed',
    'Pan with a finger or the right button, or tap a marker on the edge. For a box, hold a finger down first.',
  ],
  ['Let go', 'Right-click, or press Escape. With nothing in hand, Escape opens the menu.'],
];

/** Sets of keys that read better on one line. */
const SETS: { name: string; actions: readonly Action[]; abridged?: boolean }[] = [
  { name: 'Move the cursor', actions: ['up', 'down', 'left', 'right'] },
  { name: 'Run, while held', actions: ['runUp', 'runDown', 'runLeft', 'runRight'] },
  { name: 'Select group 1 to 10', actions: SQUAD_ACTIONS, abridged: true },
];

function linesOf(group: ActionGroup): { name: string; keys: string[]; between: string }[] {
  return actionsIn(group).flatMap((action) => {
    const set = SETS.find(({ actions }) => actions.includes(action));
    const usual = set?.actions.every((member) => !(member in settings.value.keys));
    if (!set || !usual) return [{ name: ACTIONS[action].name, keys: [keyLabel(action) ?? []].flat(), between: '' }];
    if (action !== set.actions[0]) return [];
    const keys = set.actions.flatMap((member) => keyLabel(member) ?? []);
    const ends = keys.filter((_, index) => index === 0 || index === keys.length - 1);
    return [{ name: set.name, keys: set.abridged ? ends : keys, between: set.abridged ? ' … ' : ' ' }];
  });
}

function KeyGroup({ group }: { group: ActionGroup }) {
  return (
    <section>
      <h3>{group}</h3>
      <dl class="key-list">
        {linesOf(group).map(({ name, keys, between }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {keys.length === 0 && 'Off'}
              {keys.map((key, index) => [index > 0 && between, <kbd key={key}>{key}</kbd>])}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function KeyHelp() {
  return (
    <div class="keys">
      <h3>More by mouse and touch</h3>
      <dl class="gesture-list">
        {GESTURES.map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
      {settings.value.shortcuts ? (
        <div class="key-groups">
          {ACTION_GROUPS.map((group) => (
            <KeyGroup key={group} group={group} />
          ))}
        </div>
      ) : (
        <p>Shortcuts are off in Settings. Tab to the field, and the arrow keys and Enter still work there.</p>
      )}
    </div>
  );
}
