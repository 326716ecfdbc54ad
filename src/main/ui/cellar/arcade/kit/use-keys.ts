import { useEffect, useRef } from 'preact/hooks';

/** Keys for a game, wherever the focus is. One that `take` says it has taken does nothing else: Escape does not close. */
export function useKeys(take: (key: string) => boolean): void {
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!event.ctrlKey && !event.metaKey && latest.current(event.key.toLowerCase())) event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
