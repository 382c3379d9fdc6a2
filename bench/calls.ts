// The calls that a program makes in its inner loop. They are timed in this process, on the built library.
import { pathToFileURL } from 'node:url';
import { checkOrder, OMAHA, randomHands } from '../src/bench/hands.js';
import type { Entry, Workload } from '../src/bench/rounds.js';
import { COMBO_COUNT, comboIndex } from '../src/cards/card.js';
import { parseCards } from '../src/cards/parse.js';
import type * as runout from '../src/index.js';
import { expectSame, LIBRARY } from './program-entry.js';

type Library = typeof runout;

const DIGITS = 10;
const OMAHA_HANDS = 20_000;
const SEED = 3;
const HAND = 'AhKh';
const RIVER = 'Ks9h4h2c7d';

/** `prepare` gives the call to time, and `check` throws a Dropout if its answer is wrong. */
function callEntry<Answer>(
  name: string,
  prepare: (library: Library) => () => Answer,
  check: (answer: Answer) => void,
): Entry {
  return {
    name,
    async open() {
      const call = prepare(await import(pathToFileURL(LIBRARY).href));
      let answer: Answer;
      return {
        async run(times) {
          for (let time = 0; time < times; time++) answer = call();
        },
        verify: async () => check(answer),
      };
    },
  };
}

function isEquity(expected: number): (equity: number | undefined) => void {
  return (equity) => expectSame('the equity', equity?.toFixed(DIGITS), expected.toFixed(DIGITS));
}

function smallQuery(name: string, description: string, opponent: string, board: string, equity: number): Workload {
  const numbers = {
    players: [parseCards(HAND), opponent === 'random' ? opponent : parseCards(opponent)],
    board: parseCards(board),
  };
  const entry = (label: string, options: runout.EquityOptions): Entry =>
    callEntry(
      label,
      ({ equitySync }) =>
        () =>
          equitySync(options).players[0].equity,
      isEquity(equity),
    );
  return {
    name,
    group: 'calls',
    description,
    entries: () => [entry('card numbers', numbers), entry('text', { players: [HAND, opponent], board })],
  };
}

function vectorEntries(board: string, equity: number): Entry[] {
  const [high, low] = parseCards(HAND);
  const options = { board, out: new Float64Array(COMBO_COUNT) };
  const byCombo = ({ equitySync }: Library): number | undefined =>
    equitySync({ players: ['random', 'random'], board, by: 'combo' }).breakdown?.combos?.find(
      ({ combo }) => combo === HAND,
    )?.equity;
  return [
    callEntry(
      'equityVector',
      ({ equityVector }) =>
        () =>
          equityVector('random', options)[comboIndex(high, low)],
      isEquity(equity),
    ),
    callEntry('by combo', (library) => () => byCombo(library), isEquity(equity)),
  ];
}

function omahaEntries(): Entry[] {
  const cards = randomHands(OMAHA_HANDS, SEED, OMAHA);
  const values = new Uint16Array(OMAHA_HANDS);
  const part = (from: number, to: number): number[][] =>
    Array.from(values, (_, row) => [...cards.subarray(row * OMAHA + from, row * OMAHA + to)]);
  const [holes, boards] = [part(0, 4), part(4, OMAHA)];
  const options = { game: 'omaha' };
  const check = (answer: Uint16Array): void => checkOrder(cards, OMAHA, [...answer]);
  return [
    callEntry(
      'evaluateBatch',
      ({ evaluateBatch }) =>
        () =>
          evaluateBatch(cards, values, options),
      check,
    ),
    callEntry(
      'handValue',
      ({ handValue }) =>
        () =>
          values.map((_, row) => handValue(holes[row], boards[row], options)),
      check,
    ),
  ];
}

// The equities are by brute force.
const ON_FLOP = 0.928169764247;
const ON_TURN = 0.919191919192;
const ON_RIVER = 0.90202020202;

export const CALL_WORKLOADS: readonly Workload[] = [
  smallQuery('known-turn', 'two known hands on a turn', 'QsQd', 'Jh9h2c3s', 15 / 44),
  smallQuery('random-turn', 'a hand and a random one on a turn', 'random', RIVER.slice(0, 8), ON_TURN),
  smallQuery('random-river', 'a hand and a random one on a river', 'random', RIVER, ON_RIVER),
  {
    name: 'vector-river',
    group: 'calls',
    description: 'every combo against a random hand on a river',
    entries: () => vectorEntries(RIVER, ON_RIVER),
  },
  {
    name: 'vector-flop',
    group: 'calls',
    description: 'every combo against a random hand on a flop',
    entries: () => vectorEntries(RIVER.slice(0, 6), ON_FLOP),
  },
  {
    name: 'omaha-batch',
    group: 'calls',
    description: 'four-card Omaha hands on a river',
    hands: OMAHA_HANDS,
    entries: omahaEntries,
  },
];
