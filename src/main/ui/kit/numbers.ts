import { settings } from '../../settings.ts';
import { formatFigure, formatHealth, formatNumber, formatPrice } from '../format.ts';

/** These follow the player's notation, and a component that calls them renders again when it changes. */
export const number = (value: number): string => formatNumber(value, settings.value.notation);
export const price = (value: number): string => formatPrice(value, settings.value.notation);
export const figure = (value: number): string => formatFigure(value, settings.value.notation);
export const health = (hp: number, maxHp: number): string => formatHealth(hp, maxHp, settings.value.notation);
