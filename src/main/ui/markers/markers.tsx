import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Area, Point } from '../../../content/geometry.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { framingOf } from '../../camera/choice.ts';
import { cameraOrders, type Outlook, outlook, waitsForPlayer } from '../../camera/state.ts';
import { classes, Icon } from '../kit/index.ts';
import { game } from '../link.ts';
import { createBerths, type Marker, markersOf } from './layout.ts';
import './markers.css';

const SIGNS = '.signpost:not([style*="hidden"]), .lane-sign b, .stud-call, .pedlar-call, .pedlar-call .speech';

/** Whatever else stands on the field, from its corner. */
function signsOn(host: Element | null): Area[] {
  const corner = host?.getBoundingClientRect();
  if (!corner) return [];
  return [...document.querySelectorAll(SIGNS)].map((sign) => {
    const { left, top, right, bottom } = sign.getBoundingClientRect();
    return { left: left - corner.x, top: top - corner.y, right: right - corner.x, bottom: bottom - corner.y };
  });
}

interface EdgeButtonProps {
  kind: string;
  at: Point;
  label: string;
  onClick(): void;
  children: ComponentChildren;
}

/** It comes and goes, so it never takes the focus. The keys have their own ways to every enemy, pickup and lane. */
const EdgeButton = ({ kind, at, label, onClick, children }: EdgeButtonProps) => (
  <button
    type="button"
    class={classes('marker', `to-${kind}`)}
    style={{ translate: `${at.x}px ${at.y}px` }}
    aria-label={label}
    tabIndex={-1}
    onMouseDown={(press) => press.preventDefault()}
    onClick={onClick}
  >
    {children}
  </button>
);

function SightMarker({ kind, icon, name, count = 0, sight, at, angle }: Marker) {
  const go = () => cameraOrders.goTo(framingOf(sight, game.camera.seen(), fieldAt(game.view.peek().site).bounds));
  const figure = count > 999 ? `${Math.round(count / 1000)}k` : count > 1 && count;
  return (
    <EdgeButton kind={kind} at={at} label={`Go to ${name}${figure ? `, ${figure}` : ''}`} onClick={go}>
      <i style={{ rotate: `${angle.toFixed(1)}rad` }} />
      <Icon name={icon} />
      {figure && <b>{figure}</b>}
    </EdgeButton>
  );
}

function Edge({ look, host }: { look: Outlook; host: Element | null }) {
  const shown = useRef<{ markers: Marker[]; back: Point | null }>({ markers: [], back: null });
  const berths = createBerths(look, signsOn(host));
  const { right, bottom } = berths.edge;
  const back = waitsForPlayer.value ? berths.take({ x: right, y: bottom }, shown.current.back ?? undefined) : null;
  const markers = markersOf(look, berths, shown.current.markers);
  shown.current = { markers, back };
  return (
    <>
      {markers.map((marker) => (
        <SightMarker {...marker} key={marker.key} />
      ))}
      {back && (
        <EdgeButton kind="follow" at={back} label="Follow the fight" onClick={() => cameraOrders.follow()}>
          <Icon name="ui-camera" />
          <b>Follow</b>
        </EdgeButton>
      )}
    </>
  );
}

/** On the edge of a view that is smaller than the map: what lies beyond it, and the way to give the camera back. */
export function Markers() {
  const host = useRef<HTMLDivElement>(null);
  return (
    <div ref={host} class="on-field markers">
      {outlook.value && <Edge look={outlook.value} host={host.current} />}
    </div>
  );
}
