import { breedName } from '../../../content/breeds.ts';
import type { HatId } from '../../../content/drawn-kinds.ts';
import type { Looks } from '../../../content/herd.ts';
import type { SlimeKind } from '../../../content/slimes.ts';
import { iconUrl } from '../kit/icon.tsx';

export interface PortraitProps {
  looks: Looks;
  /** Without one it is a stud, which has no gear. */
  kind?: SlimeKind;
  baby?: boolean;
  hat?: HatId | null;
  silhouette?: boolean;
  /** Its side, in CSS pixels. */
  size: number;
}

/** A slime as the field would draw it. */
export function Portrait({ looks, kind = 'breeder', baby, silhouette, size }: PortraitProps) {
  const src = iconUrl(baby ? 'pickup-baby' : `slime-${kind}`);
  return <img src={src} width={size} height={size} alt={silhouette ? 'Not found yet' : breedName(looks.genome)} />;
}
