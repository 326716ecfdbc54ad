import { CONTRACTS, LESSONS } from '../../../content/contracts.ts';
import type { ContractView } from '../../../protocol/journal.ts';

export function wordingOf(contract: ContractView) {
  if (contract.type === 'lesson') return LESSONS[contract.id];
  const spec = CONTRACTS[contract.id];
  return { ...spec, task: spec.task.replace('#', `${contract.amount}`) };
}
