import { fillBlurb } from '../../../../content/blurbs.ts';
import { idsOf } from '../../../../content/catalogue.ts';
import { TRIAL_CORKS, VAULT_WARES, type VaultWareId } from '../../../../content/vault.ts';
import { VAULT_WORDS } from '../../../../content/vault-words.ts';
import { announce, Button, classes, Dialog, Icon } from '../../kit/index.ts';
import { game, useView } from '../../link.ts';
import { enterCellar, type PlaceProps } from '../place.ts';
import { Chamber } from './chamber.tsx';
import { Treasure } from './treasures.tsx';
import './vault.css';

function Ware({ ware, owned, trophies }: { ware: VaultWareId; owned: boolean; trophies: number }) {
  const { name, blurb } = VAULT_WORDS[ware];
  const { price } = VAULT_WARES[ware];
  async function buy(): Promise<void> {
    if (!owned && (await game.send({ type: 'vault', ware })).ok) announce(`${name} is yours.`);
  }
  return (
    <li class={classes(owned && 'owned')}>
      <Treasure ware={ware} />
      <h3>{name}</h3>
      <p>{fillBlurb(blurb, VAULT_WARES[ware])}</p>
      <Button
        tone={!owned && trophies >= price ? 'green' : undefined}
        icon={owned ? 'ui-check' : 'ui-trophy'}
        aria-label={owned ? `Yours: ${name}` : `${price} ${price === 1 ? 'trophy' : 'trophies'}: buy ${name}`}
        aria-disabled={owned}
        onClick={buy}
      >
        {owned ? 'Yours' : price}
      </Button>
    </li>
  );
}

export function Vault({ close }: PlaceProps) {
  const { trophies, wares, trialWins } = useView(({ cellar }) => cellar);
  const ids = idsOf(VAULT_WARES);
  const owned = ids.filter((id) => wares.includes(id));
  const aside = (
    <span class="pill">
      <Icon name="ui-trophy" label="Trophies" />
      <b>{trophies}</b>
    </span>
  );
  const actions = (
    <Button tone="gold" icon="ui-swords" onClick={() => enterCellar('trial')}>
      {owned.length < ids.length ? 'Win trophies' : `Win ${TRIAL_CORKS.each} corks`}: Trial level {trialWins + 1}
    </Button>
  );
  return (
    <Dialog
      title="The Vault"
      icon="ui-lock"
      size="large"
      class="cellar vault"
      aside={aside}
      actions={actions}
      onClose={close}
    >
      <div class="vault-room" style={{ '--turns': owned.length }}>
        <Chamber trophies={trophies} />
        <ul class="vault-wares">
          {ids.map((id) => (
            <Ware key={id} ware={id} owned={owned.includes(id)} trophies={trophies} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
