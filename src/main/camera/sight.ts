import { type Area, grown, type Point } from '../../content/geometry.ts';
import type { IconName } from '../../content/icons.ts';
import { areaAround } from '../../content/maps/shapes.ts';

/** The most pressing first. */
export const SIGHT_KINDS = [
  'house',
  'boss',
  'warning',
  'lesson',
  'pickup',
  'fight',
  'herd',
  'lane',
  'guard',
  'pen',
] as const;
export type SightKind = (typeof SIGHT_KINDS)[number];

/** Something worth a look, in field units. */
export interface Sight {
  kind: SightKind;
  /** What must be in view for it to be seen. */
  area: Area;
  /** How strongly it draws the camera. */
  weight: number;
  /** Shown with it as far as there is room, in this order. */
  with?: readonly Area[];
  /** It keeps the camera while it is in view, and never fetches it. */
  onlyKeeps?: boolean;
  /** It has a marker while it is out of view. */
  marker?: { icon: IconName; name: string; count?: number };
}

export const around = (places: readonly Point[], reach: number): Area => grown(areaAround(places), reach);
