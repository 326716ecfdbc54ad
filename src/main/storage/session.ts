import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Report } from '../../protocol/engine.ts';
import type { WatchRequest } from '../../protocol/saves.ts';
import { backUp } from './backups.ts';
import { eraseSlot, hardReset, importSave, renameSlot, replaceSlot } from './changes.ts';
import { dropConflict, raiseConflict } from './conflicts.ts';
import { examine, gameIn, holdsGame } from './contents.ts';
import { load } from './loading.ts';
import { chosenSlot, openSideRun, openSlot, takeOver } from './opening.ts';
import type { Ports } from './ports.ts';
import { noticeSleep, updatePresence } from './presence.ts';
import { currentSave, markTimePlayed, receiveSave, saveNow, standDown, write } from './saving.ts';
import { SLOTS } from './slots.ts';
import { type Conflict, type Context, createContext, gameOf, ownGame, type SessionState } from './state.ts';
import { receiveHandOver, storeUnsaved } from './unsaved.ts';

function takeReport(context: Context, { saveUpdate, notices }: Pick<Report, 'saveUpdate' | 'notices'>): void {
  const game = ownGame(context);
  if (!game || !saveUpdate || saveUpdate.saved.serial < context.latest.firstSerial) return;
  const { saved, beforeNewLife } = saveUpdate;
  receiveSave(context, saved);
  if (beforeNewLife) void backUp(context, game.place, { reason: 'prestige', text: beforeNewLife });
  if (!context.visible || notices.some(({ type }) => type === 'waveCleared' || type === 'newLife')) write(context);
}

async function watch(context: Context, request: WatchRequest | null): Promise<void> {
  if (request) context.watching.value = request.type;
  await context.simulation.watch(request);
  context.watching.value = request?.type ?? null;
  if (!request || request.type === 'peace') context.atTitle = request !== null;
  updatePresence(context);
}

async function reloadLatest(context: Context): Promise<void> {
  markTimePlayed(context);
  const state = context.state.peek();
  const { failing, latest } = context;
  if (state.phase === 'opening' || latest.text === null) throw new Error('There is no save to start again from.');
  await load(context, { type: 'save', text: latest.text }, state.game, state.phase === 'playing', latest.tail);
  context.failing ||= failing;
}

export type Session = ReturnType<typeof createSession>;

/** One tab's dealings with storage: which game is open, when it is saved, and every change to a slot. */
export function createSession(ports: Ports) {
  const context = createContext(ports);
  const { state, watching, tabs } = context;
  const waiting = signal(0);
  let queue: Promise<unknown> = Promise.resolve();

  const bound =
    <Args extends unknown[], Result>(run: (context: Context, ...args: Args) => Result) =>
    (...args: Args) =>
      run(context, ...args);

  /** Whatever changes the open game or a slot waits its turn, so none sees another half done. */
  const queued =
    <Args extends unknown[]>(change: (context: Context, ...args: Args) => Promise<void>) =>
    (...args: Args): Promise<void> => {
      waiting.value = waiting.peek() + 1;
      const done = queue.then(() => change(context, ...args)).finally(() => waiting.value--);
      queue = done.catch(() => undefined);
      return done;
    };

  const handOver = queued(async () => {
    await saveNow(context);
    standDown(context);
  });
  tabs.listen(handOver, () => standDown(context));
  context.channel.onMessage(bound(receiveHandOver));

  return {
    state: state as ReadonlySignal<SessionState>,
    /** Null while one game gives way to another. */
    game: computed(() => gameOf(state.value)),
    /** Null while the open game is in none. */
    openedSlot: computed(() => SLOTS.find((slot) => slot === gameOf(state.value)?.place) ?? null),
    /** What the field shows in the game's place. During a replay, the View and the reports are the replay's. */
    watching: watching as ReadonlySignal<WatchRequest['type'] | null>,
    /** Whether the field shows the player's own game, and it is theirs to play. */
    atPlay: computed(() => state.value.phase === 'playing' && !watching.value),
    /** The game must stand still while this is true. */
    busy: computed(() => waiting.value > 0 || state.value.phase !== 'playing'),
    conflicts: context.conflicts as ReadonlySignal<readonly Conflict[]>,
    onEvent: context.events.add,

    chosenSlot: bound(chosenSlot),
    holdsGame: bound(holdsGame),
    gameIn: bound(gameIn),
    backupsOf: ports.backups.list,
    examine: bound(examine),
    currentSave: bound(currentSave),
    saveNow: bound(saveNow),
    /** Shows a replay or the title's ranch in place of the game, or with null comes back to it. */
    watch: bound(watch),

    openSlot: queued(openSlot),
    openSideRun: queued(openSideRun),
    takeOver: queued(takeOver),
    importSave: queued(importSave),
    replaceSlot: queued(replaceSlot),
    renameSlot: queued(renameSlot),
    eraseSlot: queued(eraseSlot),
    hardReset: queued(hardReset),
    /** Gives a new worker the save in hand, which is at most about a second old. */
    reloadLatest: queued(reloadLatest),

    /** Has the player choose between a slot's ranch and a save from elsewhere. The loser is kept in the backups. */
    raiseConflict: bound(raiseConflict),
    resolveConflict: queued(async (_, conflict: Conflict, winner: 'own' | 'rival') => {
      if (winner === 'rival') await replaceSlot(context, conflict.slot, conflict.text);
      context.events.call({ type: 'resolved', conflict, winner });
      await dropConflict(context, conflict);
    }),

    // The page tells the session of all that follows.
    takeReport: bound(takeReport),
    setVisible(visible: boolean): void {
      context.visible = visible;
      updatePresence(context);
    },
    autosave(): void {
      if (context.awakeAt !== null) write(context);
    },
    /** Every few seconds: notices a sleep, and tries failed writes again. */
    check(): void {
      noticeSleep(context);
      if (context.failing) write(context);
      storeUnsaved(context);
    },
    pageClosing(): void {
      write(context);
      storeUnsaved(context);
      tabs.resign();
    },
    /** The browser has brought a closed page back as it was. */
    pageRestored: queued(async () => {
      if (ownGame(context)?.place && !(await tabs.claim())) standDown(context);
    }),
  };
}
