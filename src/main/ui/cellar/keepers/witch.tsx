import { MACHINE_DRAWINGS } from '../../../../../assets/cast/cellar/machines.ts';
import { witchHearth } from '../../../../../assets/cast/cellar/stalls.ts';
import { MACHINE_IDS } from '../../../../content/keepers.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import type { PlaceProps } from '../place.ts';
import type { Keeper } from './keeper.ts';
import { Shop } from './shop.tsx';

const BOGWORT: Keeper = {
  id: 'witch',
  name: 'Mother Bogwort',
  title: 'The witch',
  piece: witchHearth,
  wares: MACHINE_IDS.map((id) => [id, MACHINE_DRAWINGS[id]]),
  remark: ({ hearts, cellar }) =>
    (hearts <= HOUSE.hearts / 2 && 'There is plaster in my soup. Are you letting them hit the house?') ||
    (MACHINE_IDS.every((id) => cellar.wares.includes(id)) &&
      'All my machines gone. It is so quiet that I can hear the jars.'),
  lines: {
    greeting: [
      'Bogwort, dear. I gave up spells for clockwork: it goes off when it says it will. Watch the cellar door.',
      'Mind the cauldron. It is either a potion or my washing.',
      'I knew you were coming. You are very loud on the stairs.',
      'Sit down, dear. Not there. That is an uncle.',
    ],
    gossip: [
      'I was a princess once. One kiss, and I have never been happier.',
      'One brick in that wall is a different colour. I should give it a push.',
      'What do I want with corks? Dear, have you seen what I keep in bottles?',
      'Two strains alike may rise a rank. Two unlike make something new. It is the same with soup.',
      'Tallow sold me these spectacles. They were mine already.',
    ],
    poor: ['Not enough corks, dear, and I cannot stop a bottle with a promise.', 'Answer me a question or two first.'],
    on: ['Wound up again. Listen to it purr.'],
    off: ['I shall put a cloth over it.'],
    right: [
      'Clever thing! I could eat you up. I shan’t.',
      'Just so. Have some corks.',
      'You have been paying attention. How unusual.',
    ],
    wrong: ['No, dear. I have turned people into newts for better answers.', 'Oh, no. Look in your journal.'],
    prize: ['And something for a little head. Do try it on.'],
    sulk: ['That is enough guessing. Run along and clear a wave.'],
  },
};

export const Witch = ({ close }: PlaceProps) => <Shop keeper={BOGWORT} close={close} />;
