import { fillBlurb } from '../../../../content/blurbs.ts';
import { idsOf, recordOf } from '../../../../content/catalogue.ts';
import { KEEPERS_WARES, type KeepersWareId } from '../../../../content/keepers.ts';

export interface WareText {
  name: string;
  blurb: string;
  drawback?: string;
  /** What its keeper says on selling it. */
  patter: string;
}

// biome-ignore format: a table reads best one row to an entry
const TEXT: Record<KeepersWareId, WareText> = {
  knuckles: { name: 'Brass Knuckles', blurb: '+{critChance:%} chance of a critical hit.', drawback: 'Slimes have {range} less range.', patter: 'No knuckles? Never stopped a customer of mine.' },
  fuse: { name: 'Short Fuse', blurb: 'Abilities come {abilitySeconds} sooner.', drawback: 'Slimes have {health} less HP.', patter: 'I would carry that at arm’s length. Somebody else’s.' },
  pedigree: { name: 'Doctored Pedigree', blurb: 'Like strains rise a rank {riseChance:times} as often.', drawback: 'Nests warm {nestWarmth} slower.', patter: 'Descended from kings, as of this morning. Mind the ink.' },
  tonic: { name: 'Bathtub Tonic', blurb: '+{income&damage} tokens, essence and damage.', drawback: 'Enemies smell it, and hit {enemyDamage} harder.', patter: 'Aged for minutes, in genuine enamel.' },
  saw: { name: 'Sawn Throne', blurb: 'Kings arrive with {kingHealth} less HP.', drawback: 'Their furious subjects move {enemySpeed} faster.', patter: 'Three legs and a half. He will sit down hard.' },
  permit: { name: 'Forged Permit', blurb: 'One more tower pad in the opened valley, from the next break.', drawback: 'The inspector takes {waveReward} of each wave’s pay.', patter: 'Signed by the mayor. I spelt him myself.' },
  kettle: { name: 'Thunder Kettle', blurb: 'At every {every:nth} kill, lightning strikes the enemy nearest the house for {share:times} the fallen one’s HP.', patter: 'Never watch it. It takes that personally.' },
  ladle: { name: 'Soup Engine', blurb: 'At every {every:nth} slime that falls, the rest heal by {share:%}.', patter: 'Do not ask what the stock is, so soon after.' },
  hen: { name: 'Clockwork Hen', blurb: 'After every {every:nth} wave she sits on each nest, and warms it by {amount:%}.', patter: 'She thinks they are hers. Let her.' },
  winder: { name: 'Backward Clock', blurb: 'Every {every:nth} cast takes {seconds} s off every ability’s wait.', patter: 'You will have been glad that you bought it.' },
  bellows: { name: 'Winter Bellows', blurb: 'At every {every:nth} kill, all but bosses freeze for {seconds} s.', patter: 'I filled it last January. Shut the door after it.' },
  mint: { name: 'Penny Mill', blurb: 'After every {every:nth} wave it grinds out {seconds} s of income.', patter: 'Put in a minute, and out comes money. It is only a saying elsewhere.' },
};

export const WARE_TEXT = recordOf(idsOf(TEXT), (id): WareText => {
  const { blurb, drawback } = TEXT[id];
  const filled = (text: string) => fillBlurb(text, KEEPERS_WARES[id]);
  return { ...TEXT[id], blurb: filled(blurb), drawback: drawback && filled(drawback) };
});
