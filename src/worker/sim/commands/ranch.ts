import { FOOD } from '../../../content/economy.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue } from '../effects/events.ts';
import { formUp } from '../effects/formation.ts';
import { deposit, purchase } from '../effects/purse.ts';
import { record } from '../effects/statistics.ts';
import { abilityWare, foodWare, penWare, skillWare, trainingWare } from '../formulas/wares.ts';
import type { Handler } from './handler.ts';

export const buyFood: Handler<'food'> = (world, order) =>
  purchase(world, foodWare(world), order, (bought) => {
    world.run.foodBought += bought;
    deposit(world, 'essence', bought * FOOD.essence);
    cue(world, CUE.foodBought, world.field.house.x, world.field.house.y - 60, 0, 0, bought * FOOD.essence);
  });

export const buyPen: Handler<'pen'> = (world, order) =>
  purchase(world, penWare(world), order, () => {
    record(world, 'penLevel', ++world.run.penLevel);
    formUp(world);
    cue(world, CUE.penGrows, world.field.house.x, world.field.house.y);
  });

export const train: Handler<'train'> = (world, { training, ...order }) =>
  purchase(world, trainingWare(world, training), order, (levels) => {
    world.run.training[training] += levels;
    cue(world, CUE.armyUpgraded);
  });

export const learnAbility: Handler<'learn'> = (world, { ability, price }) =>
  purchase(world, abilityWare(world, ability), { price }, () => {
    world.run.abilities[ability].owned = true;
    cue(world, CUE.armyUpgraded);
  });

export const learnSkill: Handler<'skill'> = (world, { skill, price }) =>
  purchase(world, skillWare(world, skill), { price }, () => {
    world.run.skills.push(skill);
    cue(world, CUE.armyUpgraded);
  });

export const setTempo: Handler<'tempo'> = (world, { on }) => {
  if (world.profile.statistics.prestiges === 0) return 'locked';
  world.run.tempo = on;
  formUp(world);
  return null;
};
