import { effect } from '@preact/signals';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { View } from '../../protocol/view.ts';
import type { Game } from '../game.ts';
import { sameData } from './same-data.ts';

/** The running game. Nothing that reads it is rendered before `linkGame`. */
export let game: Game;

export function linkGame(running: Game): void {
  game = running;
}

/**
 * A part of the View. The View is new ten times a second, but the component renders again only when the part
 * differs in value, so `pick` should round whatever is shown rounded.
 */
export function useView<Part>(pick: (view: View) => Part): Part {
  const [, renderAgain] = useReducer<number, void>((renders) => renders + 1, 0);
  const part = pick(game.view.peek());
  const shown = useRef({ pick, part });
  shown.current = { pick, part };
  useLayoutEffect(
    () =>
      effect(() => {
        if (!sameData(shown.current.pick(game.view.value), shown.current.part)) renderAgain();
      }),
    [],
  );
  return part;
}
