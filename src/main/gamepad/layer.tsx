import { render } from 'preact';
import { padInUse, padMake } from '../pad.ts';
import { Button, Dialog } from '../ui/kit/index.ts';
import { reportChange } from './form-fields.ts';
import { HintBar } from './hint-bar.tsx';
import { Letters } from './letters.tsx';
import { padDialog } from './state.ts';

function close(): void {
  padDialog.value = null;
}

function Options({ select }: { select: HTMLSelectElement }) {
  function choose(index: number): void {
    close();
    if (index === select.selectedIndex) return;
    select.selectedIndex = index;
    reportChange(select);
  }
  return (
    <Dialog title={select.getAttribute('aria-label') ?? 'Choose'} size="small" onClose={close}>
      <div class="pad-options">
        {[...select.options].map(({ index, text, disabled, selected }) => (
          <Button
            key={index}
            disabled={disabled}
            aria-pressed={selected}
            data-lead={selected || undefined}
            onClick={() => choose(index)}
          >
            {text}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** It stays when the pad is back, so that the fight does not begin again before the player is ready. */
function Unplugged() {
  const back = padMake.value !== null;
  const actions = (
    <Button tone="gold" icon="ui-play" onClick={close}>
      Go on
    </Button>
  );
  return (
    <Dialog
      title={back ? 'A gamepad is connected' : 'The gamepad is unplugged'}
      icon="ui-pause"
      size="small"
      actions={actions}
      onClose={close}
    >
      <p role="status">
        The game is paused. {back ? 'Go on when you are ready.' : 'Connect it again, or go on without it.'}
      </p>
    </Dialog>
  );
}

function Layer() {
  const open = padDialog.value;
  return (
    <>
      {open?.type === 'letters' && <Letters field={open.field} close={close} />}
      {open?.type === 'options' && <Options select={open.select} />}
      {open?.type === 'unplugged' && <Unplugged />}
      {padInUse.value && <HintBar />}
    </>
  );
}

/** Adds the hints and the pad's own dialogs to the page. */
export function mountLayer(page: Element): void {
  const root = Object.assign(document.createElement('div'), { className: 'pad-layer' });
  // A game beneath one of these dialogs listens to the whole window, and would take its keys.
  root.addEventListener('keydown', (event) => event.stopPropagation());
  page.append(root);
  render(<Layer />, root);
}
