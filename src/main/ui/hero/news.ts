import { HERO } from '../../../content/hero.ts';
import type { View } from '../../../protocol/view.ts';
import { toast } from '../kit/index.ts';

let told: string | undefined;

/** Once for each choice. Its button in the tray does the waiting. */
export function tellOfPowers({ hero, seed }: View): void {
  const choice = hero?.offered.length ? `${seed} ${hero.offered[0]}` : undefined;
  if (!choice || choice === told) return;
  told = choice;
  toast({
    icon: 'hero-face',
    title: `${HERO.name} can learn a power`,
    text: 'Press its gold button, when you like.',
    tone: 'gold',
  });
}
