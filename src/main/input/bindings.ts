import { settings } from '../settings.ts';
import type { Action } from './actions.ts';
import { boundKey, keyName } from './keys.ts';

export type { Action } from './actions.ts';

/** What to print as an action's key hint, or null if it has no key. A component that calls this follows rebinding. */
export function keyLabel(action: Action): string | null {
  const { shortcuts, keys } = settings.value;
  const key = shortcuts ? boundKey(keys, action) : null;
  return key === null ? null : keyName(key);
}

/** The actions that the panels carry out. */
export type PanelAction = Extract<Action, 'nextTab' | 'previousTab' | 'panel' | 'menu' | 'help'>;

const panelHandlers = new Map<PanelAction, () => void>();

/** Returns a function that ends the subscription. */
export function onAction(action: PanelAction, handler: () => void): () => void {
  panelHandlers.set(action, handler);
  return () => void panelHandlers.delete(action);
}

export const askPanels = (action: PanelAction): void => panelHandlers.get(action)?.();
