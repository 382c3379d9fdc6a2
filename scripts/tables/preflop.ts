// Writes the table of heads-up match-ups before the flop. With --check it only compares it.
import { COMBO_COUNT, comboCards } from '../../src/cards/card.js';
import { knownEquity } from '../../src/engines/known/known.js';
import { ENTRY_BYTES, handCode, MATCH_UPS, matchUpIndex, PREFLOP_BOARDS } from '../../src/engines/preflop/preflop.js';
import { gameOf } from '../../src/evaluator/games.js';
import { moduleText, publish } from './module.js';

const hands = Array.from({ length: COMBO_COUNT }, (_, combo) => comboCards(combo));
const table = Buffer.alloc(MATCH_UPS * ENTRY_BYTES);
const played = new Set<number>();

for (const first of hands) {
  for (const second of hands) {
    if (handCode(first) < handCode(second) || first.some((card) => second.includes(card))) continue;
    const index = matchUpIndex(handCode(first), handCode(second));
    if (played.has(index)) continue;
    played.add(index);
    const [{ win, tie }] = knownEquity(gameOf(), [first, second], [], []);
    table.writeUIntLE(Math.round(win * PREFLOP_BOARDS), index * ENTRY_BYTES, 3);
    table.writeUIntLE(Math.round(tie * PREFLOP_BOARDS), index * ENTRY_BYTES + 3, 3);
  }
}

publish('tables/preflop.ts', moduleText('tables:preflop', new Uint8Array(table)));
