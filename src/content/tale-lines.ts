import type { TaleId } from './tales.ts';

// biome-ignore format: one line to a tale
export const TALE_LINES: Record<TaleId, { title: string; text: string }> = {
  brightBoss: { title: 'The Bright Forest', text: 'The oldest oak has put up with Kings, spiders and your fence. He would now like a word.' },
  brightFreed: { title: 'The Bright Forest', text: 'Amber drains from the stump. Somebody had been pouring it on his roots, a little every night.' },
  corruptedArrival: { title: 'The Corrupted Forest', text: 'The same deed, the same house, a later autumn. Whoever dreams the ranch has dreamt it before.' },
  corruptedBoss: { title: 'The Corrupted Forest', text: 'There is another fence under the leaves. Its rancher lost, and left the scarecrow in charge.' },
  corruptedFreed: { title: 'The Corrupted Forest', text: 'Among the straw, a herd book in a stranger’s hand. The last entry reads: “Offered a crown. Tempted.”' },
  swampArrival: { title: 'The Dark Swamp', text: 'This is where a ranch goes when nobody mends the ditches. The lanterns are still lit. By whom?' },
  swampBoss: { title: 'The Dark Swamp', text: 'Everything that the Kings threw away ran downhill. Something at the bottom has been eating it.' },
  swampFreed: { title: 'The Dark Swamp', text: 'The water clears. On the bottom lie hundreds of crowns, all too small, all once somebody’s first.' },
  realmArrival: { title: 'The Shadow Realm', text: 'The first ranch, or what is left of it. The name on the gate has been licked off.' },
  realmBoss: { title: 'The Shadow Realm', text: 'The Regent keeps one beast at home. It has never seen daylight, and it hates your lamp.' },
  realmFreed: { title: 'The Shadow Realm', text: 'Behind it is a pen, with a few small bowls. He was a rancher who could not bear to start again.' },
  firstAscension: { title: 'Ascension', text: 'You give it all back, which no King ever did. What will not be given back is small, bright and yours.' },
  secondAscension: { title: 'Ascension', text: 'The slimes remember nothing, of course. It is only that they line up by the gate before you call.' },
  fourthAscension: { title: 'Ascension', text: 'The Pedlar counts your Cores. “He never got this far,” he says, and will not say how he knows.' },
  lastMutation: { title: 'Ascension', text: 'There is nothing left to become. It turns out that you just like ranching.' },
};
