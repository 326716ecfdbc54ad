import { percentOf } from '../format.ts';
import { classes } from './classes.ts';

interface ProgressProps {
  share: number;
  label: string;
  tone?: 'gold' | 'green' | 'red' | 'blue';
}

export function Progress({ share, label, tone = 'gold' }: ProgressProps) {
  const percent = percentOf(share);
  return (
    <span class={classes('progress', tone)} role="progressbar" aria-label={label} aria-valuenow={percent}>
      <i style={{ width: `${percent}%` }} />
    </span>
  );
}
