/** Shown at the break before the wave, the first time that the player reaches it. */
export const STORY: Record<number, string | undefined> = {
  2: 'The deed said “quiet woodland setting”. It did not say what was making the woodland so quiet.',
  5: 'Something is howling in the trees. The Breeder has started counting the babies twice.',
  10: 'A letter arrives, sealed in amber: the land is the King’s, and so is anything on it that wobbles.',
  11: 'The crown is still warm. Under the tarnish, it is the same jelly that your own slimes are made of.',
  15: 'The spiders were not invading. They were being sent out to play, and their mother wants a word.',
  20: 'Frost on the fence, in June. The King had a brother.',
  21: 'The crowns hum when you stack them. Hold enough, and the ranch might be dreamt again from the start.',
  30: 'Tonight the shadows point the wrong way: all of them, at the forest.',
  31: 'With his last breath the Shadow King laughs. “We were ranchers too. Ask who bought our crowns.”',
  40: 'The trees part. The thing that made the Kings has come to collect.',
  41: 'With nobody to obey, the things in the forest have begun to swap tricks. Some now know two.',
  50: 'The old Kings are back, uncrowned and unpaid. They say that they missed the exercise.',
  60: 'No letter this time, and no threat. The forest has sent its best, to see how you do it.',
};

export const ENDING = [
  'The Regent sags, sighs, and runs away into the grass like any other spill.',
  'Three small slimes climb out of the puddle, blinking, each with a dent where a crown used to sit.',
  'You find them a corner of the pen. The forest is only a forest now, mostly. There is still a ranch to run.',
];
