/** The player's own keys or buttons, by action; null switches one off. */
type OwnKeys = Readonly<Record<string, string | null>>;

/** The rules of rebinding, for the keyboard or a gamepad. */
export function createScheme<Id extends string>(actions: readonly Id[], usualKey: (action: Id) => string | null) {
  /** A key that the player has given to one action is not another's, even one that a later release added. */
  function boundKey(own: OwnKeys, action: Id): string | null {
    const key = usualKey(action);
    if (own[action] !== undefined) return own[action];
    return actions.some((other) => own[other] === key) ? null : key;
  }

  const actionOf = (own: OwnKeys, key: string): Id | undefined =>
    actions.find((action) => boundKey(own, action) === key);

  /** An action that held the key takes this one's old key, so that no key does two things. */
  function rebound(own: OwnKeys, action: Id, key: string | null): OwnKeys {
    const holder = key === null ? undefined : actionOf(own, key);
    return { ...own, ...(holder && { [holder]: boundKey(own, action) }), [action]: key };
  }

  return { boundKey, actionOf, rebound };
}
