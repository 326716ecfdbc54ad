import { LESSON_IDS } from '../../../content/contracts.ts';
import { canSwapContract } from '../formulas/contracts.ts';
import { currentLesson } from '../formulas/lessons.ts';
import { drawContract } from '../systems/rewards/contracts.ts';
import type { Handler } from './handler.ts';

export const skipContract: Handler<'skipContract'> = (world) => {
  const lesson = currentLesson(world);
  if (lesson) world.profile.lessons.push(lesson);
  else if (canSwapContract(world)) drawContract(world);
  else return 'freshContract';
  return null;
};

export const skipLessons: Handler<'skipLessons'> = ({ profile }) => {
  profile.lessons = [...LESSON_IDS];
  return null;
};
