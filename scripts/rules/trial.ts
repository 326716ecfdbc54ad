import { fillBlurb } from '../../src/content/blurbs.ts';
import { idsOf } from '../../src/content/catalogue.ts';
import { COMBO, DAZE, PURSE, TRIAL, TRIAL_ATTACKS, TRIAL_PHASES } from '../../src/content/trial.ts';
import { TRIAL_CORKS, TRIAL_REST, VAULT_WARES } from '../../src/content/vault.ts';
import { VAULT_WORDS } from '../../src/content/vault-words.ts';
import { percent, section, table } from './markdown.ts';

const { toll, goo, guard, tax } = TRIAL_ATTACKS;

export const TRIAL_RULES = [
  section(
    'The King’s Trial',
    `He has ${TRIAL.firstHealth.toLocaleString('en')} HP at level 1, and ${TRIAL.growth} times as much at each level after. The clock starts at ${TRIAL.seconds} s, and each new phase adds ${TRIAL.phaseSeconds} s. He rests for ${TRIAL_REST.won} s after the player's win and ${TRIAL_REST.lost} s after a loss, and a spar takes ${TRIAL_REST.sparred} s off that. A win pays a trophy, and above level ${TRIAL_CORKS.afterWins} also ${TRIAL_CORKS.each} corks.`,
    `A tap deals ${percent(TRIAL.tapMight)} of a second of the army's damage, up to ${TRIAL.tapsPerSecond} times a second: ${COMBO.tiers
      .slice(1)
      .map(({ from, factor }) => `×${factor} from a combo of ${from}`)
      .join(
        ', ',
      )}. The purse fills in ${PURSE.seconds} s, and then deals ${PURSE.mightSeconds} s of the army's damage. A dodge multiplies all damage by ${DAZE.factor} for ${DAZE.seconds} s.`,
    table(
      ['Phase', 'Army', 'Taps'],
      TRIAL_PHASES.map(({ name, army, armyPerTier, taps, softSpot }) => [
        name,
        `×${army}${armyPerTier ? `, and ${armyPerTier} more for each tier of the combo` : ''}`,
        `×${taps}${softSpot ? `, or ×${softSpot} on the soft spot` : ''}`,
      ]),
    ),
    table(
      ['Attack', 'Warning', 'If it lands'],
      [
        [toll.name, `${toll.warnSeconds} s`, `The combo is lost, and ${toll.clockSeconds} s`],
        [goo.name, `${goo.warnSeconds} s`, `Taps ×${goo.taps} for ${goo.seconds} s`],
        [guard.name, `${guard.warnSeconds} s`, `All damage ×${guard.through} for ${guard.seconds} s`],
        [tax.name, `${tax.warnSeconds} s`, `The purse runs backwards for ${tax.seconds} s`],
      ],
    ),
    table(
      ['In the Vault', 'Trophies', 'Does'],
      idsOf(VAULT_WARES).map((id) => [
        VAULT_WORDS[id].name,
        VAULT_WARES[id].price,
        fillBlurb(VAULT_WORDS[id].blurb, VAULT_WARES[id]),
      ]),
    ),
  ),
];
