import type { Action } from '../../keys/bindings.ts';
import { keyLabel } from '../../keys/bindings.ts';
import { PAD_SCHEME, type PadAction } from '../../keys/buttons.ts';
import { padInUse } from '../../pad.ts';
import { settings } from '../../settings.ts';
import { Glyph } from './glyph.tsx';

function PadHint({ action }: { action: PadAction }) {
  const chord = PAD_SCHEME.boundKey(settings.value.buttons, action);
  return chord ? (
    <span class="key-hint">
      <Glyph chord={chord} />
    </span>
  ) : null;
}

/** The key or the pad's button for an action, as the player has bound it. Touch screens hide it. */
export function KeyHint({ action }: { action: Action & PadAction }) {
  if (padInUse.value) return <PadHint action={action} />;
  const label = keyLabel(action);
  return label ? (
    <kbd class="key-hint">
      <span class="unseen">key </span>
      {label}
    </kbd>
  ) : null;
}
