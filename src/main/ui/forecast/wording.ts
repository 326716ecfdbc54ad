import { ABILITIES } from '../../../content/abilities.ts';
import { breedName } from '../../../content/breeds.ts';
import { ENEMIES } from '../../../content/enemies.ts';
import { alleleOf, type Genome, genomeOf, potencyOf } from '../../../content/genomes.ts';
import type { IconName } from '../../../content/icons.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { COMBINATIONS, type CombinationId } from '../../../content/maps/combinations.ts';
import { SLIMES } from '../../../content/slimes.ts';
import { STRAINS } from '../../../content/strains.ts';
import { STRUCTURES } from '../../../content/structures.ts';
import { THEMES } from '../../../content/themes.ts';
import { TRAITS, type TraitId } from '../../../content/traits.ts';
import { TRIALS } from '../../../content/waves.ts';
import type { LaneForecast, WaveForecast } from '../../../protocol/herd.ts';
import type { View } from '../../../protocol/view.ts';
import { hasBanners, squadName, standingSquads } from '../../banners.ts';

const LIST = new Intl.ListFormat('en-GB');

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

const squadsText = ({ army }: View, squads: readonly number[]): string =>
  hasBanners(army) ? `the ${LIST.format(squads.map(squadName))}` : 'your slimes';

export const pathName = ({ site }: WaveForecast, { lane }: LaneForecast): string =>
  `${capitalised(fieldAt(site).lanes[lane].name)} path`;

export const bossOn = ({ site, boss }: WaveForecast, { lane }: LaneForecast) =>
  lane === fieldAt(site).map.mainLane ? boss : null;

/** The one breed that answers a combination. */
export function hybridText(id: CombinationId): string {
  const [one, other] = COMBINATIONS[id].traits.map((trait) => TRAITS[trait].answer);
  const breed = breedName(genomeOf(alleleOf(one, 1), alleleOf(other, 1)));
  return `${breed}, bred from ${STRAINS[one].name} and ${STRAINS[other].name}, undoes both.`;
}

export const combinationText = (id: CombinationId): string =>
  `${COMBINATIONS[id].traits.map((trait) => TRAITS[trait].name).join(' and ')} at once. ${hybridText(id)}`;

export const questionsOf = ({ question, combination }: LaneForecast) =>
  [question, combination].filter((one) => one !== null);

export function themeOf(
  { wave }: WaveForecast,
  { theme, roster, combination }: LaneForecast,
): { name: string; blurb: string } {
  if (combination) return { name: COMBINATIONS[combination.id].name, blurb: combinationText(combination.id) };
  const stray = { name: `Stray ${ENEMIES[roster[0].kind].name}`, blurb: 'It comes apart from the rest.' };
  return theme ? THEMES[theme] : (TRIALS[wave] ?? stray);
}

/** Who stands on a lane, and how they will fare against its trait. */
export function verdictOf(view: View, lane: LaneForecast): string {
  const { squads, question } = lane;
  if (squads.length === 0)
    return question?.readiness === 'second' ? 'Only the reserve meets it.' : 'No squad stands on it.';
  const answers = questionsOf(lane).map(({ trait, readiness }) => {
    const { name } = STRAINS[TRAITS[trait].answer];
    const none = lane.combination ? `no answer to ${TRAITS[trait].name}` : 'no answer';
    return { strain: `with ${name}`, second: `with a second answer but no ${name}`, none: `with ${none}` }[readiness];
  });
  return `${[`Held by ${squadsText(view, squads)}`, ...answers].join(', ')}.`;
}

/** All that a signpost shows of one wave, for a screen reader. */
export function laneText(view: View, wave: WaveForecast, lane: LaneForecast): string {
  const boss = bossOn(wave, lane);
  const parts = [
    boss && ENEMIES[boss].name,
    themeOf(wave, lane).name,
    ...questionsOf(lane).map(({ trait }) => TRAITS[trait].name),
  ];
  return `Wave ${wave.wave}: ${parts.filter(Boolean).join(', ')}. ${verdictOf(view, lane)}`;
}

export interface StrainStock {
  /** Whether any squad or stud has it. */
  owned: boolean;
  text: string;
}

/** Where on the ranch the strain is that undoes a trait. */
export function strainStock(view: View, trait: TraitId): StrainStock {
  const { herd, army } = view;
  const has = (genome: Genome) => potencyOf(genome, TRAITS[trait].answer) > 0;
  const wearing = standingSquads(army).filter((squad) => has(herd.squads[squad].worn.genome));
  const soon = standingSquads(army).filter(
    (squad) => has(herd.squads[squad].chosen.genome) && !wearing.includes(squad),
  );
  const carriers = herd.studs.filter(({ genome }) => has(genome)).map(({ name }) => name);
  const owned = [
    wearing.length > 0 && `Worn by ${squadsText(view, wearing)}.`,
    soon.length > 0 && `Worn from the next break by ${squadsText(view, soon)}.`,
    carriers.length > 0 &&
      `Carried by ${LIST.format(carriers)}${wearing.length + soon.length > 0 ? '' : ', but by no squad'}.`,
  ].filter(Boolean);
  const near = [
    herd.wild?.genomes.some(has) && 'A wild slime at the gate has it.',
    herd.nests.some(({ clutch }) => clutch?.babies.some(({ genome }) => has(genome))) && 'A baby in a nest has it.',
  ].filter(Boolean);
  const text = (owned.length > 0 ? owned : near).join(' ') || 'Not found on this ranch yet.';
  return { owned: owned.length > 0, text };
}

export interface SecondStock {
  icon: IconName;
  name: string;
  /** A number, or for an ability a word. */
  have: string;
  owned: boolean;
}

/** What the player has of a trait's second answer. */
export function secondStock({ army, structures: built, abilities }: View, trait: TraitId): SecondStock[] {
  const { kinds = [], structures = [], ability, reserve } = TRAITS[trait].second;
  const counting = (icon: IconName, name: string, count: number) => ({
    icon,
    name,
    have: `${count}`,
    owned: count > 0,
  });
  return [
    ...kinds.map((kind) => counting(`slime-${kind}`, SLIMES[kind].name, army.kinds[kind].count)),
    ...structures.map((kind) =>
      counting(`structure-${kind}`, STRUCTURES[kind].name, built.filter((one) => one.kind === kind).length),
    ),
    ...(reserve ? [counting('ui-pen', 'By the pen', army.reserve)] : []),
    ...(ability ? [ability] : []).map((id): SecondStock => {
      const { owned } = abilities[id];
      return { icon: `ability-${id}`, name: ABILITIES[id].name, have: owned ? 'learnt' : 'not learnt', owned };
    }),
  ];
}
