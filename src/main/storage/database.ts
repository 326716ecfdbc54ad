import { createStore, type UseStore } from 'idb-keyval';

/** Some browsers leave a request to IndexedDB pending for ever, and nothing here is worth waiting for so long. */
const PATIENCE_MS = 10_000;

/** A store in a database of this game's own. Each use rejects if IndexedDB is denied, full or silent. */
export function openStore(name: string): UseStore {
  const store = createStore(`slime-rancher-defense-${name}`, name);
  return async (mode, use) =>
    Promise.race([
      store(mode, use),
      new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error('IndexedDB does not answer.'))),
    ]);
}
