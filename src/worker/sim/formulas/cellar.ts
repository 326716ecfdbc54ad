import { CELLAR_WARES, type CellarWare } from '../../../content/cellar.ts';
import type { Profile } from '../state/profile.ts';

/** The door opens with the first prestige. A daily run's profile never has one. */
export const cellarIsOpen = (profile: Profile): boolean => profile.statistics.prestiges > 0;

export const cellarBonuses = ({ cellar }: Profile): CellarWare[] =>
  cellar.wares.filter((id) => !cellar.off.includes(id)).map((id) => CELLAR_WARES[id]);
