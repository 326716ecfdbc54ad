import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { IconName } from '../../../content/icons.ts';
import { game } from '../link.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { hideTooltip } from './tooltip.tsx';

let dialogsOpened = 0;

interface DialogProps {
  title: string;
  icon?: IconName;
  size?: 'small' | 'medium' | 'large';
  /** Without it the dialog has no close button and ignores Escape: the player must choose. */
  onClose?(): void;
  /** Beside the title, such as the purse that the dialog spends from. */
  aside?: ComponentChildren;
  /** Buttons that stay in view under the body. */
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog. While it is mounted the game is held and the focus kept; afterwards the focus goes back. */
export function Dialog({ title, icon, size = 'medium', onClose, aside, actions, class: more, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  // Not `useId`, whose ids repeat in the gamepad's dialogs, which have a root of their own.
  const [titleId] = useState(() => `dialog-title-${++dialogsOpened}`);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const release = game.hold();
    dialog?.showModal();
    // The dialog itself takes the focus, so that a key still held from the fight presses nothing.
    dialog?.focus();
    // Only now, since the focus has passed over the first button on its way.
    hideTooltip();
    return () => {
      dialog?.close();
      release();
    };
  }, []);

  function closedByBrowser(event: Event) {
    const dialog = event.currentTarget as HTMLDialogElement;
    if (!dialog.isConnected) return;
    if (onClose) onClose();
    else dialog.showModal();
  }

  return (
    <dialog
      ref={ref}
      class={classes('dialog', size, more)}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={(event) => onClose || event.preventDefault()}
      onClose={closedByBrowser}
    >
      <div class="dialog-head">
        {icon && <Icon name={icon} />}
        <h2 id={titleId}>{title}</h2>
        {aside}
        {onClose && <Button icon="ui-close" aria-label="Close" onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a body of plain text. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
