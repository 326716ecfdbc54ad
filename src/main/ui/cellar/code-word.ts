export const CODE_WORD = 'plum jelly';

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

/** Case, spaces and punctuation do not count. */
export const isCodeWord = (typed: string): boolean => lettersOf(typed) === lettersOf(CODE_WORD);
