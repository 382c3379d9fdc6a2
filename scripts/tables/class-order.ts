// Writes the order behind top shares such as `15%`: the starting hands by their equity against three random hands.
// A share must go on meaning the same hands, so neighbours that are too close to call keep the order that they have.
import { cardsText, classIndex, className } from '../../src/cards/card.js';
import { equity } from '../../src/equity/equity.js';
import { type GameOptions, gameOf } from '../../src/evaluator/games.js';
import { CLASS_ORDER } from '../../tables/class-order.js';
import { moduleText, publish } from './module.js';

const GAMES: GameOptions[] = [{}, { game: 'shortdeck' }, { game: 'shortdeck', tripsBeatStraight: true }];
const ERROR = 0.0001;
const CLEAR_GAP = 5 * ERROR;

interface Entry {
  readonly name: string;
  readonly equity: number;
}

/** By class: one of its hands. */
function startingHands(options: GameOptions): Map<string, string> {
  const { deck } = gameOf(options);
  const examples = new Map<string, string>();
  for (const high of deck)
    for (const low of deck) if (low < high) examples.set(className(classIndex(high, low)), cardsText([high, low]));
  return examples;
}

async function ranked(options: GameOptions): Promise<Entry[]> {
  const before = CLASS_ORDER[gameOf(options).ranking].split(' ');
  const hands = [...startingHands(options)].sort(([a], [b]) => before.indexOf(a) - before.indexOf(b));
  const entries: Entry[] = [];
  for (const [name, hand] of hands) {
    const query = { ...options, players: [hand], random: 3, error: ERROR, seed: entries.length + 1, threads: 1 };
    const [found] = (await equity({ ...query, method: 'monte-carlo' })).players;
    const clearlyWorse = entries.findIndex((entry) => entry.equity < found.equity - CLEAR_GAP);
    entries.splice(clearlyWorse < 0 ? entries.length : clearlyWorse, 0, { name, equity: found.equity });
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
