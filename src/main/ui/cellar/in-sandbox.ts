import { computed } from '@preact/signals';
import { session } from '../../storage/index.ts';

export const SANDBOX_NAME = 'Sandbox';

/** A ranch may have the same name, but it has a place too. */
export const inSandbox = computed(() => session.game.value?.name === SANDBOX_NAME && !session.game.value.place);
