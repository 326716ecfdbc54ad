import { Portrait, type PortraitProps } from '../herd/portrait.tsx';
import { classes } from '../kit/index.ts';

const PIXELS = { small: 72, medium: 104, large: 152 };

/** A portrait beside its own name, so it says nothing to a screen reader. CSS sizes it, through `--likeness`. */
export function Likeness({ size, ...portrait }: Omit<PortraitProps, 'size'> & { size: keyof typeof PIXELS }) {
  return (
    <span class={classes('sitter', size)} aria-hidden="true">
      <Portrait {...portrait} size={PIXELS[size]} />
    </span>
  );
}
