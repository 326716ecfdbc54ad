import type { Controls, Game } from '../game.ts';
import type { Link } from '../link.ts';
import type { Stage } from '../stage/types.ts';

export function startInput(_host: HTMLElement, _stage: Stage, _controls: Controls, _link: Link): Pick<Game, 'carry'> {
  return { carry: () => undefined };
}
