import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import type { View } from '../../../protocol/view.ts';
import { tool } from '../../game.ts';
import { game, useView } from '../link.ts';
import { atPeace } from '../peace.ts';
import { openScreen } from '../screens.ts';
import { mattersIn } from '../signs/landmarks.ts';
import { boxAt, isFree, touches } from '../signs/placement.ts';
import { useWatched } from '../use-watched.ts';

/** The size of his picture, in field units. */
const BODY = { width: 52, height: 62 };
/** In CSS pixels: the least size of his button, and the most of his cry. */
const FINGER = 44;
const CRY = { width: 170, height: 36 };

/** Where he stands within the field's own box, which clips him when the camera has left him behind. */
function placeOnField() {
  const feet = game.toScreen(fieldAt(game.view.peek().site).pedlar);
  const scale = game.camera.scale();
  const host = document.querySelector('.game > .field')?.getBoundingClientRect();
  const reach = { width: Math.max(BODY.width * scale, FINGER), height: Math.max(BODY.height * scale, FINGER) };
  const body = boxAt({ x: feet.x, y: feet.y - (BODY.height * scale) / 2 }, reach);
  const words = { left: body.left, right: body.left + CRY.width, top: body.top - CRY.height, bottom: body.top };
  const barred = mattersIn(game.view.peek());
  // A tap beside him is for the pickup that lies there.
  if (barred.some((other) => touches(body, other))) return null;
  const style = {
    left: `${feet.x - (host?.left ?? 0)}px`,
    top: `${feet.y - (host?.top ?? 0) - (BODY.height * scale) / 2}px`,
    width: `${BODY.width * scale}px`,
    height: `${BODY.height * scale}px`,
  };
  return { style, mayCry: host !== undefined && isFree(words, { room: host, barred }) };
}

/** He lets a lesson finish first, so that a new player has one voice to follow. */
function cryOf(view: View): string | null {
  const { contract, journal, pedlar } = view.rewards;
  if (pedlar.waiting === 0 || !atPeace(view) || contract?.type === 'lesson') return null;
  return journal.relicsKnown.length === 0 ? 'Psst! A free relic?' : 'Relics!';
}

function Call() {
  const place = useWatched(placeOnField);
  const cry = useView(cryOf);
  if (!place || tool.value) return null;
  return (
    // The tray has a button for him too, for the keyboard and for screen readers.
    <div class="on-field" aria-hidden="true">
      <button
        type="button"
        class="pedlar-call"
        style={place.style}
        tabIndex={-1}
        onMouseDown={(press) => press.preventDefault()}
        onClick={() => openScreen('pedlar')}
      >
        {cry && place.mayCry && <b class="speech">{cry}</b>}
      </button>
    </div>
  );
}

export const PedlarCall = () => (useView((view) => view.rewards.pedlar.here) ? <Call /> : null);
