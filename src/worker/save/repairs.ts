const isTree = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** The paths at which checking changed or dropped something. A list counts as one, and so does not flood the player. */
export function repairsBetween(given: unknown, checked: unknown, path: string[] = []): string[] {
  if (!isTree(given) || !isTree(checked)) return given === checked ? [] : [path.join('.')];
  const repairs = Object.keys(given).flatMap((key) => repairsBetween(given[key], checked[key], [...path, key]));
  return Array.isArray(given) && repairs.length > 0 ? [path.join('.')] : repairs;
}
