import { signal } from '@preact/signals';
import type { Area, Point } from '../../content/geometry.ts';
import type { Sight } from './sight.ts';

/** The field as the camera last found it, in field units. */
export interface Survey {
  sights: readonly Sight[];
  /** What no marker may cover. */
  keptClear: readonly Area[];
}

export interface Outlook extends Survey {
  seen: Area;
  scale: number;
}

/** What the page's controls can ask of the camera. */
export interface CameraOrders {
  /** Goes there, and stays as it would after a pan by hand. */
  goTo(place: Point): void;
  /** The same, unless it is in view already. Says whether it went. */
  bringIntoView(place: Point): boolean;
  /** Takes the view back from the player. */
  follow(): void;
  showWholeMap(): void;
}

/** Null while the field's edge has nothing to show. */
export const outlook = signal<Outlook | null>(null);
/** Whether the camera would follow the fight, had the player not put it somewhere else. */
export const waitsForPlayer = signal(false);
/** The places on the field that a lesson points at. */
export const lessonPlaces = signal<readonly Point[]>([]);

export let cameraOrders: CameraOrders;

export function linkCamera(orders: CameraOrders): void {
  cameraOrders = orders;
}
