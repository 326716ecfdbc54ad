/** Takes a save's data in one version's shape, unchecked, and gives it in the next one's. It may throw. */
export type Migration = (data: unknown) => unknown;

/** The first leads from version 1 to version 2. Each has a file of its own here, which never changes once released. */
export const MIGRATIONS: readonly Migration[] = [];

export const newestVersion = (migrations: readonly Migration[]): number => migrations.length + 1;

export const migrate = (data: unknown, version: number, migrations: readonly Migration[]): unknown =>
  migrations.slice(version - 1).reduce((older, migration) => migration(older), data);
