import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Answerer } from '../../src/batch/answer.js';
import { MAX_ROW_LENGTH } from '../../src/batch/fields.js';
import { MAX_TITLE_LINES, openBatch } from '../../src/batch/input.js';
import { parseCards } from '../../src/cards/parse.js';
import { equity } from '../../src/equity/equity.js';
import { evaluate } from '../../src/evaluator/evaluate.js';
import { parseRange } from '../../src/ranges/range.js';
import { RunoutError } from '../../src/support/errors.js';

const CARDS = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
const asLine = (answer) => `${JSON.stringify(answer)}\n`;

/** The answers to `text` when it arrives `chunk` characters at a time. */
async function batch(text, { chunk = 65536, isPipe = false, ...defaults } = {}) {
  const chunks = Array.from({ length: Math.ceil(text.length / chunk) }, (_, at) => text.substr(at * chunk, chunk));
  const { layout, records } = await openBatch(chunks, isPipe);
  const answerer = new Answerer({ layout, defaults, format: 'jsonl', colour: false });
  let output = '';
  for await (const some of records) output += Buffer.from((await answerer.answer(some)).output);
  return output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

const inputsOf = (answers) => answers.map((answer) => answer.players?.map(({ input }) => input) ?? answer.code);

describe('queries', () => {
  test('get what equity() gives, in every game', async () => {
    const shape = fc.record({
      game: fc.constantFrom('holdem', 'holdem', 'shortdeck', 'omaha', 'omaha-hilo'),
      seats: fc.integer({ min: 2, max: 4 }),
      street: fc.constantFrom(0, 3, 4, 5),
      deadCount: fc.constantFrom(0, 0, 2),
      deck: fc.shuffledSubarray(CARDS.slice(16), { minLength: 23, maxLength: 23 }),
    });
    const headsUp = Array.from({ length: 24 }, (_, at) => ({ players: ['AhKh', CARDS[at] + CARDS[at + 7]] }));
    const queries = [
      ...fc.sample(shape, 60).map(({ game, seats, street, deadCount, deck }) => {
        const deal = (count) => deck.splice(0, count).join('');
        const players = Array.from({ length: seats }, () => deal(game.startsWith('omaha') ? 4 : 2));
        return { game, players, board: deal(street), dead: deal(deadCount) };
      }),
      ...headsUp,
      { players: ['QQ+,T9s+', 'AK:0.5'], board: 'Ks9h4h' },
      { players: ['AhKh', 'AhAs,QsQd:0.3'], board: 'Ks9h4h' },
      { players: ['AhKh', 'QsQd'], trials: 5000, seed: 9 },
      { players: ['AhKh'], random: 2, error: 0.01 },
    ];
    const expected = [];
    for (const query of queries) expected.push(await equity(query));
    expect(await batch(queries.map(asLine).join(''))).toEqual(expected);
  });

  test.each([
    ['commas', 'id,player1,player2,board\na,AhKh,"QQ,AK",Ks9h4h\n'],
    ['semicolons', 'ID;Player 1;PLAYER_2;Board;\r\na; AhKh ;QQ,AK;Ks 9h 4h;\r\n;;;;\r\n'],
    ['tabs and returns', 'board\tid\tplayer2\tplayer1\rKs9h4h\ta\tQQ,AK\tAhKh'],
    [
      'a title',
      'sep=,\nAhKh spots,,\n,,\n"id","players","flop","note"\n"a","AhKh | QQ,AK","Ks9h4h","two\n""lines"""\n',
    ],
    ['a board among the players', 'id;players\na;AhKh vs QQ,AK on Ks9h4h\n'],
    ['a list in a cell', 'id,players,board\na,"[""AhKh"",""QQ,AK""]",Ks9h4h\nid,players,board\n'],
    ['JSON', '\n{"ID":"a","Player1":"AhKh","player2":"QQ,AK","board":["Ks","9h","4h"],"dead":null}\n'],
  ])('read the same with %s, however the text arrives', async (_, text) => {
    const expected = [{ id: 'a', ...(await equity({ players: ['AhKh', 'QQ,AK'], board: 'Ks9h4h' })) }];
    for (const chunk of [1, 7, 1000]) expect(await batch(text, { chunk })).toEqual(expected);
  });

  test.each([
    ['AhKh QsQd', ['AhKh', 'QsQd']],
    ['AhKh, QsQd', ['AhKh', 'QsQd']],
    ['Ah Kh, Qs Qd', ['Ah Kh', 'Qs Qd']],
    ['[Ah Kh] [Qs Qd]', ['[Ah Kh]', '[Qs Qd]']],
    ['AhKh v QQ+', ['AhKh', 'QQ+']],
    ['AhKh vs. QQ+ AK', ['AhKh', 'QQ+ AK']],
    ['AhKh QQ+, AK: 0.5', ['AhKh', 'QQ+, AK: 0.5']],
    ["['AhKh', 'QQ']", ['AhKh', 'QQ']],
    ['Ah Kh', ['Ah Kh', 'random']],
    ['AhKh any two', ['AhKh', 'any two']],
    ['AhKh,QQ+', 'BAD_ROW'],
    ['AhKh|', 'EMPTY_RANGE'],
    ['AhKh @range.txt', 'BAD_RANGE'],
  ])('the cell %j holds the players %j', async (cell, players) => {
    expect(inputsOf(await batch(`players\tboard\n${cell}\t2c3d4h5s9c`))).toEqual([players]);
  });

  test('a JSON row takes card numbers and a parsed range, as the library does', async () => {
    const query = { players: [parseCards('AhKh'), parseRange('QQ+,AK:0.5')], board: parseCards('Ks9h4h') };
    expect(await batch(asLine(query))).toEqual([await equity(query)]);
    const weighted = { ...query, players: ['AhKh', Array.from({ length: 1326 }, (_, at) => (at % 3) / 2)] };
    expect(await batch(asLine(weighted))).toEqual([await equity(weighted)]);
    const wrong = [{ id: 7, players: [[48, 52], 'QQ'] }, { players: [{}, 'QQ'] }, { players: ['AK', 'QQ'], board: 5 }];
    expect(await batch(wrong.map(asLine).join(''))).toMatchObject([
      { id: 7, code: 'BAD_CARD' },
      { code: 'BAD_ROW' },
      { code: 'BAD_ROW' },
    ]);
  });

  test.each([
    [{ game: 'plo5' }, { holeCards: 4 }],
    [{ holeCards: 5 }, { game: 'plo6' }],
  ])("the size of hand in the row %j goes before the command's %j", async (row, defaults) => {
    const query = { players: ['random', 'random'], board: 'Kh7d2c3s4s', trials: 100, ...row };
    expect((await batch(asLine(query), defaults))[0].players[0].combos).toBe(1_533_939);
  });

  test('a bad row costs only itself', async () => {
    const good = 'ok,AhKh,QsQd,Ks9h4h';
    const bad = [
      'a,AhKh,QQ,AK,Ks9h4h',
      'b,"AhKh,QsQd,',
      'c,Ah"Kh,QsQd,',
      'd,,,Ks9h4h',
      'e,"AhKh,QsQd,',
      'f,AhKh,AhQd,',
    ];
    const answers = await batch(`id,player1,player2,board\n${bad.map((row) => `${row}\n${good}\n`).join('')}`);
    expect(answers.map((answer) => answer.input ?? answer.id)).toEqual(bad.flatMap((row) => [row, 'ok']));
    expect(answers[0]).toMatchObject({ id: 'a', code: 'BAD_ROW', error: expect.stringContaining('5 cells') });
  });

  test.each([
    ['{"players":["AhKh"', 'not JSON'],
    ['{"players":[1,2]}', 'list of card numbers'],
    ['{"players":["AA"],"board":345}', 'must be text'],
    ['{"players":["AA"],"cards":"AsKsQsJsTs"}', 'one or the other'],
    ['{"players":["AA"],"trials":"many"}', 'whole number'],
    ['{"players":["AA"],"game":"stud"}', 'unknown game'],
    ['{"id":12345678901234567890,"cards":"AsKsQsJsTs"}', '2^53'],
  ])('%s is a bad row', async (row, words) => {
    expect(await batch(row)).toMatchObject([{ error: expect.stringContaining(words) }]);
  });

  test('a JSON row takes every option of equity', async () => {
    const spot = { players: ['AK', 'QQ+'], board: 'Qh7h6c', game: '6+', tripsBeatStraight: true, force: true };
    const study = { ...spot, by: ['hand', 'card'], player: 2, pot: 150, call: 50, names: ['Me', 'Button'] };
    const typed = { ...study, by: 'Hand, card', pot: '150,0', names: 'Me,Button' };
    const [first, second, timed] = await batch(
      [study, typed, { ...spot, time: 0.01, seed: 'random' }].map(asLine).join(''),
    );
    expect([first, second]).toEqual(Array(2).fill(await equity(study)));
    expect(timed.method).toBe('monte-carlo');
  });

  test("a known key is an option, and a spreadsheet's own columns stay ignored", async () => {
    const notes = [{ time: '12:30' }, { pot: 150 }, { player: 'Ann' }, { player: 77 }];
    const answers = await batch(notes.map((note) => asLine({ players: ['AhKh', 'QsQd'], ...note })).join(''));
    expect(answers).toMatchObject(notes.map((note) => ({ error: expect.stringContaining(Object.keys(note)[0]) })));
    const own =
      'time,pot,call,by,name,date,speed,duration,game id,hand,#best\nAhKh QsQd,5,150,50,Ann,x,1,3,2h,12,AKs,AhKh';
    expect(await batch(`players,${own}`)).toEqual([await equity({ players: ['AhKh', 'QsQd'] })]);
  });

  test.each([
    ['borad', '8s5s2h', 'means "board"'],
    ['Gmae', 'shortdeck', 'means "game"'],
    ['variant', '6+', 'means "game"'],
    ['trails', '1000', 'means "trials"'],
    ['playr2', 'QQ+', 'means "player2"'],
    ['flop1', '8s', 'holds cards'],
    ['burnt', 'Kd 7c', 'holds cards'],
    ['villain', 'QQ+', 'holds a range'],
  ])('the ignored %s with %s is refused, as a column and as a key', async (name, value, words) => {
    for (const text of [`player1,${name}\nAsJs,${value}`, asLine({ player1: 'AsJs', [name]: value })]) {
      expect(await batch(text)).toMatchObject([{ code: 'BAD_ROW', error: expect.stringContaining(words) }]);
    }
  });

  test('the rule of short deck is a column', async () => {
    const [{ players }] = await batch('players,board,game,tripsBeatStraight\n9s9d JhTh,9h8c7d,shortdeck,TRUE');
    expect(players[0].equity).toBeCloseTo(391 / 406, 12);
  });

  test('four cards together mean Omaha for players, and for a hand to rank beside a board', async () => {
    const [query, ranked] = await batch('players,cards,board\nAhKhQd9c JsTs8d7d,,2h3h9d\n,AhKhQh9h,2h3c9d');
    expect([query.game, ranked.category]).toEqual(['omaha', 'pair']);
  });

  test('a decimal comma is read', async () => {
    const expected = await equity({ players: ['AK', 'QQ'], method: 'monte-carlo', error: 0.005 });
    expect(await batch('players;method;error\nAK QQ;monte-carlo;0,005\nAK QQ;monte-carlo;0,5%')).toEqual([
      expected,
      expected,
    ]);
  });

  test.each([
    [{ options: { board: 'Qh7h2c' } }, 'holds cards'],
    [{ community_cards: [42, 22, 0] }, 'holds cards'],
    [{ texture: 'K72r' }, 'holds cards'],
    [{ p3: 'JJ+' }, 'holds a range'],
    [{ players: ['AhKh'], villain: 'qq+' }, 'holds a range'],
    [{ players: ['AhKh'], opponents: 2 }, 'means "random"'],
    [{ stacks: [10, 20], prizes: [65, 35] }, 'means "payouts"'],
    [{ stack: [10, 20] }, 'means "stacks"'],
    [{ stacks: [10, 20], payouts: [65, 35], others: [30] }, 'at the end of "stacks"'],
    [{ board: '2c3c4d', board2: '7c8c9d' }, 'two boards as "boards"'],
    [{ shortdeck: true }, 'names a game'],
    [{ type: 'plo8' }, 'names a game'],
    [{ flop: 'Qh7h2c', river: '2d' }, 'no "turn"'],
    [{ players: null, player1: 'AK', player3: 'QQ', stacks: [1, 2, 3] }, 'no "player2"'],
  ])('a row with %j would answer another question, and is refused', async (row, words) => {
    const [answer] = await batch(asLine({ players: ['AhKh', 'QsQd'], ...row }));
    expect(answer.error).toContain(words);
  });

  test("people's own keys of like names stay ignored", async () => {
    const own = { villain: 'Bob', opponents: 1, p3: '22', prize: 100, type: 'cash', meta: { seats: [1, 2] } };
    const [answer] = await batch(asLine({ players: ['AhKh', 'QsQd'], ...own }));
    expect(answer.players).toHaveLength(2);
  });

  test('what is ignored is named', async () => {
    const [answer] = await batch('{"players":["AhKh","QsQd"],"note":"a flip"}');
    expect(answer.warnings).toEqual(['ignoring the key "note"']);
    const { warnings } = await openBatch(['My spots\nplayers,borad\n']);
    expect(warnings).toEqual(['line 1: ignoring "My spots", above the header', 'ignoring the column "borad"']);
    expect((await openBatch(['players,note,stacks\n'])).warnings[0]).toContain('only JSON Lines can give "stacks"');
  });
});

describe('hands', () => {
  test('rank as evaluate() ranks them, and fail where it fails', async () => {
    const card = fc.tuple(fc.constantFrom(...CARDS), fc.constantFrom('', '', ' ', ', '));
    const spell = fc.constantFrom(
      String,
      (text) => text.toLowerCase(),
      (text) => text.replace('T', '10').replace('h', '♥'),
    );
    const sizes = [fc.array(card, { minLength: 7, maxLength: 7 }), fc.array(card, { minLength: 4, maxLength: 8 })];
    const line = fc.tuple(fc.oneof(...sizes), spell).map(([cards, respell]) => respell(cards.flat().join('')));
    const lines = fc.sample(line, { numRuns: 3000, unbiased: true });
    const expected = lines.map((text) => {
      try {
        const { value, category, description } = evaluate(text);
        const cards = text.replace('10', 'T').replace('♥', 'h').replace(/[ ,]/g, '');
        return {
          cards: cards.replace(/../g, ([rank, suit]) => rank.toUpperCase() + suit),
          value,
          category,
          description,
        };
      } catch (error) {
        return { code: error.code };
      }
    });
    expect(await batch(lines.join('\n'), { chunk: 5000 })).toMatchObject(expected);
    expect(await batch(`Cards\n${lines.join('\r\n')}`)).toMatchObject(expected);
  });

  test('a bad first line is a row, not a title', async () => {
    expect(await batch('oops\n\nAsKsQsJsTs')).toMatchObject([{ input: 'oops' }, { value: 7462 }]);
  });

  test("a spreadsheet's empty row is passed over in a file, and answered in a pipe", async () => {
    const text = 'AsKsQsJsTs2c3c\n,,,\n \n"\nAsKsQsJsTs2c3c';
    expect(await batch(text)).toHaveLength(2);
    expect(await batch(text, { isPipe: true })).toMatchObject([
      { value: 7462 },
      { input: ',,,' },
      { input: '"' },
      { value: 7462 },
    ]);
    expect(await batch(`cards\n${text.replace('"', '')}`, { isPipe: true })).toHaveLength(2);
  });

  test('take a board and a game', async () => {
    const [omaha, short] = await batch('cards,board,game\nAh2h3c4c,5h6hKh,Omaha-HiLo\nAc6d7h8s9s,,', {
      game: 'shortdeck',
    });
    expect(omaha).toMatchObject({ category: 'flush', board: '5h6hKh', low: null });
    expect(short.category).toBe('straight');
  });
});

describe('bad days', () => {
  test('a row that is too long fails alone', async () => {
    const answers = await batch(`AsKsQsJsTs\nAsKsQsJsTs2c3c${' '.repeat(2 * MAX_ROW_LENGTH)}4c\nAsKsQsJsTs`);
    expect(answers.map(({ value, code }) => value ?? code)).toEqual([7462, 'TOO_LARGE', 7462]);
  });

  test('a line that never ends is refused', async () => {
    function* endless() {
      for (;;) yield '\0'.repeat(65536);
    }
    await expect(openBatch(endless(), true)).rejects.toMatchObject({ code: 'TOO_LARGE' });
  });

  test.each([
    ['name,age\nAnn,30', 'cannot find a header'],
    [`${'title\n'.repeat(MAX_TITLE_LINES + 1)}cards`, 'at most 20 lines'],
    ['PK\x03\x04\x14\0\n{', 'not text'],
    ['cards,board,Board', 'twice'],
    ['[{"cards":"AsKsQsJsTs"}]', 'JSON array'],
  ])('%j is refused as a whole', async (text, words) => {
    await expect(batch(text)).rejects.toThrow(words);
  });

  test('damaged input gives answers or a coded error, however it arrives', async () => {
    const start = fc.constantFrom('', 'id,players,board\n', 'cards;game\n', '{"cards":', 'AsKsQsJsTs\n');
    const pieces = [...'",;\n\r {}[]:|\\\0é', 'AhKh', 'QsQd', '2c3d4h', '"players"', 'null', '1', '\ud800'];
    const text = fc.tuple(start, fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }));
    const outcome = (damaged, options) =>
      batch(damaged, { trials: 10, ...options }).catch((error) =>
        error instanceof RunoutError ? error.code : Promise.reject(error),
      );
    await fc.assert(
      fc.asyncProperty(text, async ([head, rest]) => {
        const damaged = head + rest.join('');
        expect(await outcome(damaged, { chunk: 2 })).toEqual(await outcome(damaged, {}));
      }),
      { numRuns: 1000 },
    );
  });
});
