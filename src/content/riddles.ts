import type { CosmeticId } from './wardrobe.ts';

/** Something to say to the Pedlar. It counts as said for as long as its prize is in the wardrobe. */
export interface Secret {
  /** Any one of these, as a whole word of what the player says. */
  words: readonly string[];
  prize: CosmeticId;
  reply: string;
}

export interface Riddle extends Secret {
  question: string;
}

// biome-ignore format: a table reads best one row to an entry
export const RIDDLES: readonly Riddle[] = [
  { question: 'I run all the way round your ranch, and I have never moved an inch. What am I?', words: ['fence', 'fences', 'pen', 'wall'], prize: 'sprout', reply: 'The fence! And I thought you were just sitting on it.' },
  { question: 'Which room has no door, no window, and comes up overnight?', words: ['mushroom', 'mushrooms'], prize: 'mushroom', reply: 'A mushroom. Wear this one; it has stopped growing. Mostly.' },
  { question: 'I am a herb, a sweet, and the place where money is born. What am I?', words: ['mint'], prize: 'mint', reply: 'Mint. And in that condition, too.' },
  { question: 'Feed me and I grow. Give me a drink and I die. What am I?', words: ['fire', 'flame', 'flames', 'bonfire'], prize: 'ember', reply: 'Fire. I also accept “my cousin’s business”.' },
  { question: 'I copy all you do by day and leave you when it gets dark. What am I?', words: ['shadow', 'shadows'], prize: 'midnight', reply: 'Your shadow. I have had friends like that.' },
  { question: 'I have four arms and work all day, but only when I get wind of something. What am I?', words: ['windmill', 'mill'], prize: 'wizard', reply: 'The windmill! Take the hat. You are plainly qualified.' },
];

/** The Pedlar lets each of these slip in his talk. */
// biome-ignore format: a table reads best one row to an entry
export const CODE_WORDS: readonly Secret[] = [
  { words: ['please'], prize: 'peach', reply: 'Thirty years on the road, and you are the first. Here.' },
  { words: ['ahoy'], prize: 'pirate', reply: 'Not so loud! That was a long time ago. Take it and say nothing.' },
  { words: ['wobble'], prize: 'propeller', reply: 'Ah, a fellow of the Guild. Your ceremonial headgear.' },
  { words: ['abracadabra'], prize: 'bunny', reply: 'I could only get it half-way out of the hat.' },
];

export const says = (speech: string, { words }: Secret): boolean =>
  speech
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((word) => words.includes(word));
