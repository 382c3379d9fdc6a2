import type { Replay } from '../../history/replay/replay.js';
import { csvLine } from '../render/csv.js';

const TITLES = ['street', 'board', 'name', 'action', 'amount', 'to', 'allIn', 'pot', 'cards', 'equity'];

/** A row for each action; a street's equities follow as rows whose action is `equity`. */
export function replayCsv({ streets }: Replay): string {
  const lines = streets.flatMap(({ street, boards, pot: potBefore, actions, equities }) => {
    const start = [street, boards.map((cards) => cards.join('')).join(' ')];
    const potAfter = actions.at(-1)?.pot ?? potBefore;
    return [
      ...actions.map(({ name, action, amount, to, allIn, pot }) =>
        csvLine([...start, name, action, amount, to, allIn, pot, null, null]),
      ),
      ...equities.map(({ name, cards, equity }) =>
        csvLine([...start, name, 'equity', null, null, null, potAfter, cards.join(''), equity]),
      ),
    ];
  });
  return csvLine(TITLES) + lines.join('');
}
