import { HERO } from '../../../content/hero.ts';
import type { IconName } from '../../../content/icons.ts';
import { PRESTIGE } from '../../../content/prestige.ts';
import { KeyHelp, PadHelp } from '../keys/index.ts';
import { Dialog, Entries } from '../kit/index.ts';
import type { ScreenProps } from '../screens.ts';

const LESSONS: readonly [IconName, string, string][] = [
  ['ui-house', 'Guard the house', 'Each enemy that reaches it takes a heart. Buy slimes to stop them.'],
  ['slime-rancher', 'Move slimes', 'Drag one, or tap it and then the ground. Drag a box to take many.'],
  ['pickup-baby', 'Collect', 'Tap babies and drops before they go, or press on one and sweep over the rest.'],
  ['ui-target', 'Mark a target', 'Tap an enemy, and the slimes near it turn on it.'],
  ['slime-veteran', 'Evolve', 'Pick an evolution in the shop, then the slime that is to eat it.'],
  ['ui-nest', 'Breed', 'Drag one stud onto another. Tap their eggs at a break, and keep a baby.'],
  ['banner-0', 'Lead', 'Drag a stud onto a squad, and all its slimes take that breed.'],
  ['ability-slam', 'Cast', 'Tap a glowing slime, or its slot. Drag from the slot to aim.'],
  ['ui-scroll', 'Read ahead', 'A gate’s sign shows three waves. A green tick: the squad there has the strain for it.'],
  [
    'hero-face',
    'Steer the hero',
    `After wave ${HERO.wave}, drag it and it runs. Or tap it, then the ground or an enemy.`,
  ],
  ['ui-scatter', 'Dodge', 'Red ground is about to be hit. Drag slimes off it, or order Scatter.'],
  ['ui-crown', 'Begin again', `Kings drop crowns. After wave ${PRESTIGE.wave} they buy genes, and a faster life.`],
];

export function Help({ close }: ScreenProps) {
  return (
    <Dialog title="How to play" icon="ui-info" onClose={close}>
      <Entries entries={LESSONS.map(([icon, title, text]) => ({ icon, title, text }))} />
      <PadHelp />
      <KeyHelp />
    </Dialog>
  );
}
