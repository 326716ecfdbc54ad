import { CODE_WORD } from '../code-word.ts';

/** Things that lead nowhere. Each says its lines in turn. */
export const POKES = {
  lantern: {
    name: 'A lantern',
    lines: ['It swings. Every shadow in the room leans over to look.', 'Nobody has ever been seen to fill it.'],
  },
  jar: {
    name: 'A shelf of jars',
    lines: ['Damson, quince, and one that watches you back.', 'The label says “Tuesday”.', 'The jar blinks first.'],
  },
  cellarSpider: {
    name: 'A small spider',
    lines: ['Not corrupted. Only disappointed in her relatives.', 'She is knitting. It has eight sleeves.'],
  },
  barrel: {
    name: 'A barrel',
    lines: ['So that is where the missing baby went.', 'It says that it is cider, and you are to go away.', 'Hic.'],
  },
  brick: {
    name: 'A loose brick',
    lines: [`Behind it is a note: “Terminal: ${CODE_WORD.toUpperCase()}. Eat this.”`],
  },
};
export type PokeId = keyof typeof POKES;
