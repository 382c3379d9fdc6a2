// Writes the order behind top shares such as `15%`: the starting hands by their equity against three random hands.
import { cardsText } from '../../src/cards/card.js';
import { classIndex, className } from '../../src/cards/combo.js';
import { equity } from '../../src/equity/equity.js';
import { type GameOptions, gameOf } from '../../src/evaluator/games.js';
import { moduleText, publish } from './module.js';

const GAMES: GameOptions[] = [{}, { game: 'shortdeck' }, { game: 'shortdeck', tripsBeatStraight: true }];
/** Every class is sampled to the first standard error, and to each next one while a neighbour is too close to call. */
const ERRORS = [0.0001, 0.00004];
const CLEAR_GAP_IN_ERRORS = 3;

interface Entry {
  name: string;
  hand: string;
  equity: number;
}

function startingHands(options: GameOptions): Entry[] {
  const { deck } = gameOf(options);
  const examples = new Map<number, string>();
  for (const high of deck)
    for (const low of deck) if (low < high) examples.set(classIndex(high, low), cardsText([high, low]));
  return [...examples].map(([index, hand]) => ({ name: className(index), hand, equity: 0 }));
}

async function ranked(options: GameOptions): Promise<Entry[]> {
  const entries = startingHands(options);
  let unsettled = [...entries];
  let seed = 0;
  for (const error of ERRORS) {
    for (const entry of unsettled) {
      const query = { ...options, players: [entry.hand], random: 3, error, seed: ++seed, threads: 1 };
      entry.equity = (await equity({ ...query, method: 'monte-carlo' })).players[0].equity;
    }
    entries.sort((a, b) => b.equity - a.equity);
    const isClose = (a: Entry, b?: Entry): boolean =>
      !!b && Math.abs(a.equity - b.equity) < CLEAR_GAP_IN_ERRORS * error;
    unsettled = entries.filter((entry, at) => isClose(entry, entries[at - 1]) || isClose(entry, entries[at + 1]));
  }
  return entries;
}

const orders: Record<string, string> = {};
const equities: Record<string, string> = {};
for (const options of GAMES) {
  const entries = await ranked(options);
  orders[gameOf(options).ranking] = entries.map(({ name }) => name).join(' ');
  equities[gameOf(options).ranking] = entries.map((entry) => entry.equity.toFixed(5)).join(' ');
}
const text = moduleText('tables:order', orders, 'export const CLASS_ORDER =');
publish('tables/class-order.ts', `${text}\nexport const CLASS_EQUITIES = ${JSON.stringify(equities, null, 2)};\n`);
