import { useState } from 'preact/hooks';
import { applyUpdate, updateReady } from '../../install/index.ts';
import { session } from '../../storage/index.ts';
import { Button, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { atPeace } from '../peace.ts';

export function UpdateOffer() {
  const peace = useView(atPeace);
  const [declined, setDeclined] = useState(false);
  if (!updateReady.value || !peace || declined) return null;
  return (
    <div class="notice">
      <Icon name="ui-up" />
      <p role="status">A new version is ready. Your ranch is kept.</p>
      <Button tone="green" onClick={async () => (await session.saveNow()) && applyUpdate()}>
        Update
      </Button>
      <Button onClick={() => setDeclined(true)}>Later</Button>
    </div>
  );
}
