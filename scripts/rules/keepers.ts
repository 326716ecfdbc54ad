import { idsOf } from '../../src/content/catalogue.ts';
import { CORKS } from '../../src/content/corks.ts';
import { KEEPERS_WARES, MACHINES, MARKET_WARES, QUIZ } from '../../src/content/keepers.ts';
import { WARE_TEXT } from '../../src/main/ui/cellar/keepers/ware-text.ts';
import { section, table } from './markdown.ts';

export const KEEPERS = [
  section(
    'The black market and the witch',
    `Each King ever beaten pays ${CORKS.king} corks, and each of the ${QUIZ.questions} questions pays ${CORKS.right} once. A wrong answer costs ${CORKS.wrong}, and every ${QUIZ.misses} stop the quiz until a wave is cleared.`,
    table(
      ['Ware', 'Corks', 'Does', 'Drawback'],
      [...idsOf(MARKET_WARES), ...idsOf(MACHINES)].map((id) => {
        const { name, blurb, drawback = '' } = WARE_TEXT[id];
        return [name, KEEPERS_WARES[id].price, blurb, drawback];
      }),
    ),
  ),
];
