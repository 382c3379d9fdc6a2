import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { splitCommand } from '../../src/bench/contenders.js';
import { checkOrder, examplesOf, randomHands, sequentialHands } from '../../src/bench/hands.js';
import { noiseWarnings, outcomesOf } from '../../src/bench/harness.js';
import { laneOf, runRounds } from '../../src/bench/rounds.js';
import { Dropout, Session } from '../../src/bench/session.js';
import { pickWorkloads, standardWorkloads } from '../../src/bench/workloads.js';
import { parseCards } from '../../src/cards/parse.js';
import { evaluateAllHands } from '../../src/evaluator/bulk/evaluate-batch.js';
import { evaluate7 } from '../../src/evaluator/seven.js';
import { renderBenchCsv, renderBenchTable } from '../../src/report/bench.js';
import { styleOf } from '../../src/report/render/terminal.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const handsIn = (cards) => Array.from({ length: cards.length / 7 }, (_, at) => [...cards.subarray(at * 7, at * 7 + 7)]);

describe('the hands', () => {
  const ranksOf = (cards) =>
    cards
      .map((card) => card >> 2)
      .sort()
      .join();
  const flushOf = (cards) =>
    [0, 1, 2, 3].map((suit) => cards.filter((card) => card % 4 === suit)).find(({ length }) => length >= 5);

  test.each([
    [5, 6175, 1287, 2_598_960],
    [7, 49_205, 1287 + 1716 + 1716, 133_784_560],
  ])('of %i cards hold every pattern of ranks, and every flush in every suit', (size, patterns, flushes, hands) => {
    const examples = examplesOf(size);
    const all = examples.map(({ cards }) => cards);
    expect(all.every((cards) => new Set(cards).size === size)).toBe(true);
    expect(new Set(all.filter((cards) => !flushOf(cards)).map(ranksOf)).size).toBe(patterns);
    expect(new Set(all.flatMap((cards) => flushOf(cards)?.sort().join() ?? [])).size).toBe(4 * flushes);
    expect(sum(examples.map(({ count }) => count))).toBe(hands);
  });

  test('of seven cards, as counted, add up to what dealing every hand gives', () => {
    const checksum = sum(examplesOf(7).map(({ cards, count }) => count * evaluate7(...cards)));
    expect(checksum).toBe(evaluateAllHands().checksum);
  });

  test('of Omaha are nine different cards', () => {
    expect([...new Set(examplesOf(9).map(({ cards }) => new Set(cards).size))]).toEqual([9]);
  });

  test.each([randomHands, sequentialHands])('%o deals different hands of seven different cards', (deal) => {
    const hands = handsIn(deal(3000, 1));
    expect(hands.every((hand) => new Set(hand).size === 7 && Math.max(...hand) < 52)).toBe(true);
    expect(new Set(hands.map((hand) => hand.toSorted().join())).size).toBe(3000);
  });
});

describe('the check of order', () => {
  const cards = Uint8Array.from(
    ['2c3d4h5s7c', '2d3c4h5s7c', '2c2d4h5s7c', '2c2d4h4s7c', '2c2d2h5s7c'].flatMap(parseCards),
  );

  test('takes any scale, in either direction', () => {
    expect(() => checkOrder(cards, 5, [0.5, 0.5, 7, 8, 1e12])).not.toThrow();
    expect(() => checkOrder(cards, 5, [9, 9, 0, -3, -4])).not.toThrow();
  });

  test.each([
    [[1, 2, 3, 4, 5], /gives 1 to 2c 3d 4h 5s 7c .* and 2 to 2d 3c 4h 5s 7c .*they tie/],
    [[1, 1, 3, 5, 4], /gives 4 to 2c 2d 2h 5s 7c \(Three of a kind, twos\) and 5 to 2c 2d 4h 4s 7c .*first wins/],
    [[1, 1, 3, 3, 4], /gives 3 to 2c 2d 4h 4s 7c .* and 3 to 2c 2d 4h 5s 7c .*first wins/],
    [[0, 0, 0, 0, 0], /first wins/],
  ])('refutes %j with two hands', (values, message) => {
    expect(() => checkOrder(cards, 5, values)).toThrow(message);
  });
});

describe('a command', () => {
  test('is split at spaces outside quotes, and keeps its backslashes', () => {
    expect(splitCommand(` "C:\\My Tools\\peer.exe"  --name='a "b"' '' c`)).toEqual([
      'C:\\My Tools\\peer.exe',
      '--name=a "b"',
      '',
      'c',
    ]);
  });

  test('gives words or a coded error, whatever it holds', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...` "'\\a\t`) }), (command) => {
        let outcome: unknown;
        try {
          outcome = splitCommand(command)[0].length > 0;
        } catch (error) {
          outcome = error.code;
        }
        expect([true, 'BAD_OPTION']).toContain(outcome);
      }),
    );
  });
});

test('workloads are picked by name or group', () => {
  const names = (...wanted) => pickWorkloads(standardWorkloads(), wanted).map(({ name }) => name);
  expect(names('Flop-2,threads', 'batch')).toEqual(['batch', 'flop-2', 'threads-exact', 'threads-sampled']);
  expect(() => names('flop-9')).toThrow(/"flop-9"; use hands, exact/);
});

describe('the rounds', () => {
  async function race(settings, runners) {
    const session = new Session({ timeoutSeconds: 10, ...settings });
    const lanes = Object.entries(runners).map(([name, runner]) => laneOf({ name, open: async () => runner }));
    await runRounds(session, lanes, () => {}).finally(() => session.close());
    return lanes;
  }
  const idle = { run: () => new Promise((resume) => setTimeout(resume, 5)), verify: async () => {} };

  test('take turns, in alternating order', async () => {
    const turns = [];
    const logged = (name) => ({ ...idle, run: () => idle.run().then(() => turns.at(-1) === name || turns.push(name)) });
    await race({ rounds: 4, roundSeconds: 60 }, { a: logged('a'), b: logged('b') });
    // Warming up is ab, and the rounds ba ab ba ab.
    expect(turns.join('')).toBe('ababab');
  });

  test('stop for an entry that has used up its time', async () => {
    const [lane] = await race({ rounds: 5, roundSeconds: 0.001 }, { idle });
    expect(lane.times).toHaveLength(1);
  });

  test('give no time to an entry whose answer goes wrong later', async () => {
    let checks = 0;
    const verify = async () => {
      if (checks++ > 0) throw new Dropout('wrong', 'drifts');
    };
    const lanes = await race({ rounds: 1, roundSeconds: 1 }, { idle, drifting: { ...idle, verify } });
    expect(outcomesOf(lanes, undefined)[1]).toEqual({ contender: 'drifting', status: 'wrong', reason: 'drifts' });
  });
});

describe('the figures', () => {
  const results = outcomesOf(
    [
      { name: 'runout', times: [10, 20, 10] },
      { name: '=slow\x1b', times: [20, 50], runner: { scale: 2, findings: { memory: 5e7 } } },
      { name: 'quick', times: [8, 16, 8] },
      { name: 'bad', times: [], dropout: new Dropout('wrong', 'gives 1, not 2') },
      { name: 'absent', times: [], dropout: new Dropout('declined', 'skips "batch"') },
    ],
    1e6,
  );
  const result = {
    machine: { cpu: 'Chip', cores: 2, system: 'linux x64', node: '20.0.0' },
    rounds: 3,
    workloads: [{ name: 'batch', group: 'hands', description: 'many hands', results }],
  };

  test('compare times from the same round, scaled to the whole workload', () => {
    expect(results[1]).toMatchObject({ milliseconds: 70, rounds: [40, 100], ratio: { median: 4.5, low: 4, high: 5 } });
  });

  test('warn of noise only when rounds differ', () => {
    expect(noiseWarnings(result.workloads)).toEqual([expect.stringMatching(/noisy.* 100%/)]);
    expect(noiseWarnings([{ results: outcomesOf([{ name: 'a', times: [10, 10.5, 10] }], undefined) }])).toEqual([]);
  });

  test('make a table with bars', () => {
    expect(renderBenchTable(result, styleOf(false))).toMatchInlineSnapshot(`
      "Chip, 2 cores, linux x64, Node 20.0.0, 3 rounds

      Ranking hands
        batch  many hands
          runout        100 M hands/s  ████████████▊
          =slow\\u001b  14.3 M hands/s  █▉                4.50× slower (4.00–5.00)  50.0 MB
          quick         125 M hands/s  ████████████████  1.25× faster (1.25–1.25)
          bad                   wrong

      Not timed
        bad gives 1, not 2
      "
    `);
  });

  test('make CSV in which a name stays text', () => {
    expect(renderBenchCsv(result)).toMatchInlineSnapshot(`
      "group,workload,contender,status,milliseconds,handsPerSecond,rounds,ratio,ratioLow,ratioHigh,memory,uncertainty,claimedOverMeasured,reason
      hands,batch,runout,ok,10,100000000,3,,,,,,,
      hands,batch,'=slow\\u001b,ok,70,14285714.285714285,2,4.5,4,5,50000000,,,
      hands,batch,quick,ok,8,125000000,3,0.8,0.8,0.8,,,,
      hands,batch,bad,wrong,,,,,,,,,,"gives 1, not 2"
      hands,batch,absent,declined,,,,,,,,,,"skips ""batch"""
      "
    `);
  });
});
