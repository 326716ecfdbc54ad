import type { Refusal } from '../../../content/text.ts';
import type { Command, CommandOf } from '../../../protocol/commands.ts';
import type { World } from '../state/world.ts';

/** Carries a command out and gives null, or gives the reason and changes nothing. */
export type Handler<Type extends Command['type']> = (
  world: World,
  command: Omit<CommandOf<Type>, 'type'>,
) => Refusal | null;
