import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreHistories } from '../../../src/history/score-histories.js';
import { playSession } from '../../../src/rules/session.js';
import { writePokerStars } from '../../../src/rules/write-history.js';
import { scratchFolder } from '../../helpers/cli.js';

export function session(hands: number, options = {}) {
  return [...playSession({ hands, players: 6, seed: 5, game: 'holdem', ...options })].map(writePokerStars);
}

/** The path of a new file. */
export function saved(text: string | Buffer, name = 'hands.txt', folder = scratchFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export async function linesOf(paths, options = {}) {
  const hands = [];
  for await (const hand of scoreHistories(paths, options)) hands.push(hand);
  return hands;
}

/** A PHH hand at 1/2 whose players are A, B, C… from the small blind on. `actions` are separated by commas. */
export function phh(stacks: number[], actions: string, cards = ['AsAh', 'KsKh', 'QsQh', 'JsJh']) {
  const list = (item) => JSON.stringify(stacks.map(item));
  const deals = stacks.map((_, at) => `d dh p${at + 1} ${cards[at] ?? '????'}`);
  return `variant = "NT"
antes = ${list(() => 0)}
blinds_or_straddles = ${list((_, at) => [1, 2][at] ?? 0)}
min_bet = 2
starting_stacks = ${list((stack) => stack)}
actions = ${JSON.stringify([...deals, ...actions.split(', ')])}
players = ${list((_, at) => String.fromCharCode(65 + at))}
`;
}

/** Lines as `score --format jsonl` writes them. */
export function store(hands) {
  return hands.map((hand) => `${JSON.stringify(hand)}\n`).join('');
}
