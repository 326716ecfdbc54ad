import { marketStall } from '../../../../../assets/cast/cellar/stalls.ts';
import { CONTRABAND } from '../../../../../assets/cast/cellar/wares.ts';
import { idsOf } from '../../../../content/catalogue.ts';
import { MARKET_WARES } from '../../../../content/keepers.ts';
import { CODE_WORD } from '../code-word.ts';
import type { PlaceProps } from '../place.ts';
import type { Keeper } from './keeper.ts';
import { Shop } from './shop.tsx';

const WARES = idsOf(MARKET_WARES);

const TALLOW: Keeper = {
  id: 'market',
  name: 'Mr Tallow',
  title: 'The black market',
  piece: marketStall,
  wares: WARES.map((id) => [id, CONTRABAND[id]]),
  remark: ({ boss, cellar }) =>
    (boss && 'Is that royalty on your lawn? I was never here.') ||
    (WARES.every((id) => cellar.wares.includes(id)) &&
      'You have cleaned me out. First time anything down here was cleaned.'),
  lines: {
    greeting: [
      'Tallow. Import, export, and things that fell off a King. I take corks: nobody can trace a cork.',
      'Back again? Wipe your feet. And your fingerprints.',
      'Everything has a catch. I am the only one who prints it on the label.',
      'If the Pedlar asks, I am a coat stand.',
    ],
    gossip: [
      'This was never your cellar, you know. We only let you have the house.',
      'The Pedlar and I were at school together. He turned out honest. It broke his mother’s heart.',
      `That green box on the desk? Whisper “${CODE_WORD}” to it. You never heard that from me.`,
      'Kings are drunk at their crownings. Where did you think all the corks came from?',
      'The watches all tell different times. It helps with alibis.',
    ],
    poor: ['No credit. Go and uncork a King.', 'Short, are we? I pay for right answers, you know.'],
    on: ['Back in business, catch and all.', 'I knew you would come round.'],
    off: ['Under the floorboards it goes. No good from it, and no harm.', 'Never seen it before, officer.'],
    right: [
      'Sharp! You should go into crime.',
      'Correct. Who have you been talking to?',
      'Right again. Take them, before I count.',
    ],
    wrong: ['No. And that is one for my trouble.', 'Wrong! The journal upstairs is free, you know.'],
    prize: ['And a hat. Its last owner has stopped looking for it.'],
    sulk: ['You are guessing. Go and clear a wave, and then we will talk.'],
  },
};

export const Market = ({ close }: PlaceProps) => <Shop keeper={TALLOW} close={close} />;
