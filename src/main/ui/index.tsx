import type { Game } from '../game.ts';
import './shell.css';

export interface Shell {
  /** Positioned, sized by CSS and childless: the stage's home. */
  fieldHost: HTMLElement;
  /** Fills the HUD and the panel. Call it once the first View has come. */
  attach(game: Game): void;
}

export function mountShell(root: HTMLElement): Shell {
  const fieldHost = document.createElement('div');
  fieldHost.className = 'field';
  root.append(fieldHost);
  return { fieldHost, attach: () => undefined };
}
