import type { RequestListener } from 'node:http';
import { runCommand } from './command.ts';
import { GAME_PORT, parseFlags, usage } from './flags.ts';
import { listen } from './listen.ts';

interface ServerOptions {
  defaultPort?: number;
  onListening?(): void;
}

/** What `npm start`, `npm run dev` and the installed command share. Flags are checked before `prepare` builds anything. */
export function runServer(
  command: string,
  prepare: () => Promise<RequestListener>,
  { defaultPort = GAME_PORT, onListening }: ServerOptions = {},
): Promise<void> {
  return runCommand(async () => {
    const address = parseFlags(process.argv.slice(2), defaultPort);
    if (address === 'help') return console.log(usage(command, defaultPort));
    const { url, port } = await listen(await prepare(), address);
    if (address.port !== 0 && port !== address.port) {
      console.error(
        `Port ${address.port} is busy, so this is port ${port}. A browser keeps separate saves for each port.`,
      );
    }
    console.log(`Play at ${url}`);
    onListening?.();
  });
}
