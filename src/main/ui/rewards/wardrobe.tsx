import { useState } from 'preact/hooks';
import { HAT_IDS } from '../../../content/drawn-kinds.ts';
import { SLIME_KINDS, SLIMES, type SlimeKind } from '../../../content/slimes.ts';
import {
  COSMETIC_IDS,
  COSMETICS,
  type CosmeticId,
  isHat,
  type Outfit,
  RARITIES,
  TINT_IDS,
} from '../../../content/wardrobe.ts';
import { CosmeticPicture } from '../kit/cosmetic.tsx';
import { Button, classes, Dialog, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';

const SOURCES = {
  pedlar: 'Pedlar',
  quiz: 'A quiz',
  riddle: 'A riddle',
  code: 'A code word',
  arcade: 'The arcade',
  achievement: 'Achievement',
};

function Garment({ id, owned, worn, onClick }: { id: CosmeticId; owned: boolean; worn: boolean; onClick(): void }) {
  const { name, rarity, from } = COSMETICS[id];
  return (
    <Button class={classes('garment', rarity)} aria-pressed={worn} disabled={!owned} onClick={onClick}>
      <CosmeticPicture id={id} />
      <b>{name}</b>
      <small>{owned ? RARITIES[rarity].name : SOURCES[from]}</small>
    </Button>
  );
}

export function Wardrobe({ close }: ScreenProps) {
  const [kind, setKind] = useState<SlimeKind>('rancher');
  const { wardrobe, outfits } = useView(({ rewards: { journal } }) => ({
    wardrobe: journal.wardrobe,
    outfits: journal.outfits,
  }));
  const outfit = outfits[kind];
  const dress = (kind: SlimeKind, outfit: Outfit) => game.send({ type: 'dress', kind, ...outfit });

  function garment(id: CosmeticId) {
    const worn = outfit.hat === id || outfit.tint === id;
    const change = isHat(id) ? { hat: worn ? null : id } : { tint: worn ? null : id };
    return (
      <Garment
        key={id}
        id={id}
        owned={wardrobe.includes(id)}
        worn={worn}
        onClick={() => dress(kind, { ...outfit, ...change })}
      />
    );
  }

  const actions = (
    <>
      <Button onClick={() => SLIME_KINDS.map((other) => dress(other, { ...outfits[other], hat: outfit.hat }))}>
        {outfit.hat ? 'This hat for everyone' : 'Hats off, everyone'}
      </Button>
      <Button tone="gold" onClick={close}>
        Done
      </Button>
    </>
  );
  const tally = (
    <b>
      {wardrobe.length}/{COSMETIC_IDS.length}
    </b>
  );
  return (
    <Dialog title="Wardrobe" icon="hat-top" aside={tally} actions={actions} onClose={close}>
      <div class="wearers">
        {SLIME_KINDS.map((other) => {
          const { hat, tint } = outfits[other];
          return (
            <Button key={other} aria-pressed={other === kind} onClick={() => setKind(other)}>
              <Icon name={`slime-${other}`} />
              <span class="wearing">
                {hat && <CosmeticPicture id={hat} />}
                {tint && <CosmeticPicture id={tint} />}
              </span>
              <small>{SLIMES[other].name}</small>
            </Button>
          );
        })}
      </div>
      <h3>Hats for every {SLIMES[kind].name}</h3>
      <div class="garments">{HAT_IDS.map(garment)}</div>
      <h3>Tints</h3>
      <div class="garments">{TINT_IDS.map(garment)}</div>
    </Dialog>
  );
}
