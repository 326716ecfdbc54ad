import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../kit/index.ts';
import type { ScreenProps } from '../../screens.ts';
import { CorkPurse } from '../corks.tsx';
import { TALL, WIDE } from './layouts.ts';
import { PlaceLayer } from './place-layer.tsx';
import { Scene } from './scene.tsx';
import './room.css';

const GREETING = 'It smells of apples and lamp oil. Upstairs, the ranch is holding its breath.';
const upright = matchMedia('(aspect-ratio < 4 / 5)');

function useUpright(): boolean {
  const [matches, setMatches] = useState(upright.matches);
  useEffect(() => {
    const follow = () => setMatches(upright.matches);
    upright.addEventListener('change', follow);
    return () => upright.removeEventListener('change', follow);
  }, []);
  return matches;
}

export function Cellar({ close }: ScreenProps) {
  const [line, setLine] = useState(GREETING);
  const layout = useUpright() ? TALL : WIDE;
  return (
    <>
      <Dialog title="The cellar" size="large" class="cellar cellar-room" aside={<CorkPurse />} onClose={close}>
        <Scene key={layout.width} layout={layout} onSay={setLine} />
        <p class="cellar-line" role="status">
          {line}
        </p>
      </Dialog>
      <PlaceLayer />
    </>
  );
}
