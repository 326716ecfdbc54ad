import { classes, Progress } from '../kit/index.ts';
import { useView } from '../link.ts';
import { wardTextOf } from '../ward-text.ts';

/** What blunts the blows at a world's boss just now, and what to do about it. */
export function WardLine() {
  const boss = useView(({ boss }) => boss && { kind: boss.kind, ward: Math.ceil(boss.ward * 100) / 100 });
  const text = boss && wardTextOf(boss.kind);
  if (!boss || !text) return null;
  return (
    <div class={classes('boss-ward', boss.ward === 0 && 'down')}>
      <span>{boss.ward > 0 ? text.up(boss.ward) : text.down}</span>
      {boss.kind === 'elderOak' && boss.ward > 0 && <Progress share={boss.ward} label="Bark" tone="blue" />}
    </div>
  );
}
