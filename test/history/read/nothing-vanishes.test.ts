// Histories that were dealt are cut, joined and saved in other encodings. Each hand must be scored or reported.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { detectAndDecode } from '../../../src/files/text.js';
import { chunksOf } from '../../../src/history/read/chunks.js';
import { lineOf } from '../../../src/history/score/lines.js';
import { scoreChunk } from '../../../src/history/score/score-chunk.js';
import { playSession } from '../../../src/rules/session.js';
import { writePhh, writePokerStars } from '../../../src/rules/write-history.js';
import { byName, scoreText } from '../../helpers/histories.js';
import { netsOf, pokerNowEntries, pokerNowLog, writeOhh } from '../documents.js';
import { linesOf, saved } from '../totals/sessions.js';

const HANDS_IN_FILE = 3;
const MOST_FILES = 5;
const PLAYED = [...playSession({ hands: HANDS_IN_FILE * MOST_FILES, players: 3, seed: 9, game: 'holdem' })];
const STORED = await scoreText(PLAYED.map(writePokerStars).join(''));

/** Each gives the texts of the hands, which together make up a file. */
const FORMATS = {
  pokerstars: (hands) => hands.map(writePokerStars),
  phhs: (hands) => hands.map(writePhh),
  phh: (hands) => hands.map((hand) => writePhh(hand).replace(/^.*\n/, '')),
  ohh: (hands) => hands.map((hand) => `${JSON.stringify(writeOhh(hand), null, 1)}\n\n`),
  ohhArray: (hands) =>
    hands.map((hand, at) => `${at ? ',' : '['}${JSON.stringify(writeOhh(hand))}${hands[at + 1] ? '' : ']\n'}`),
  jsonl: (hands) => hands.map(({ number }) => `${JSON.stringify(STORED[number - 1])}\n`),
  pokernow: (hands) => pokerNowLog(hands.flatMap(pokerNowEntries)).split(/(?<=starting hand.*\n)/),
  unknown: (hands) => hands.map((hand) => writePokerStars(hand).replace('PokerStars Hand #', 'Partie Nr. #')),
};

/** A file's bytes, and for each of its hands whether runout should be able to read it. */
function fileOf({ format, encoding, addBOM, crlf, cut }, index) {
  const hands = PLAYED.slice(index * HANDS_IN_FILE, (index + 1) * HANDS_IN_FILE);
  const whole = FORMATS[format](hands);
  const texts = [...whole];
  const at = cut?.side === 'start' ? 0 : texts.length - 1;
  const place = Math.floor((texts[at].length * (cut?.percent ?? 0)) / 100);
  if (cut) texts[at] = cut.side === 'start' ? texts[at].slice(place) : `${texts[at].slice(0, place)}\n`;
  const text = texts.join('');
  return {
    bytes: iconv.encode(crlf ? text.replaceAll('\n', '\r\n') : text, encoding, { addBOM }),
    hands: (format === 'pokernow' ? hands.toReversed() : hands).map((played, at) => ({
      played,
      isReadable: format !== 'unknown' && texts[at] === whole[at],
    })),
  };
}

async function scoreBytes(bytes, size) {
  async function* parts() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const hands = [];
  for await (const chunk of chunksOf({ name: 'joined', text: detectAndDecode(parts()) }))
    await scoreChunk(chunk, (hand) => hands.push(lineOf(hand)));
  return hands;
}

const file = (...encodings) =>
  fc.record({
    format: fc.constantFrom(...Object.keys(FORMATS)),
    encoding: fc.constantFrom(...encodings),
    addBOM: fc.boolean(),
    crlf: fc.boolean(),
    cut: fc.option(fc.record({ side: fc.constantFrom('start', 'end'), percent: fc.integer({ min: 15, max: 85 }) }), {
      freq: 2,
    }),
  });
// Where a PHH hand that has lost its start meets another with no heading between, nothing shows whose a key is.
const isClear = ({ format, cut }, at, files) =>
  cut?.side !== 'start' || (format !== 'phh' && !(format === 'phhs' && files[at - 1]?.format.startsWith('phh')));
const filesOf = (...encodings) =>
  fc.array(file(...encodings), { minLength: 2, maxLength: MOST_FILES }).filter((files) => files.every(isClear));
const RUNS = Number(process.env.PROPERTY_RUNS ?? 300);

test('in files of any formats, cut and joined, a whole hand is scored and any other is scored rightly or reported', async () => {
  const joins = fc.oneof(filesOf('utf8', 'win1252'), filesOf('utf16le'), filesOf('utf16be'));
  const property = fc.asyncProperty(joins, fc.integer({ min: 100, max: 9000 }), async (recipes, size) => {
    const files = recipes.map(fileOf);
    const found = await scoreBytes(Buffer.concat(files.map(({ bytes }) => bytes)), size);
    const scored = new Map(found.filter(({ status }) => status === 'scored').map((hand) => [hand.id, hand]));
    const hands = files.flatMap((file) => file.hands);
    for (const [at, { played, isReadable }] of hands.entries()) {
      const hand = scored.get(String(played.number));
      const mayBeSpliced = hands[at + 1]?.isReadable === false || hands[at - 1]?.isReadable === false;
      if (isReadable) expect(hand && byName(hand)).toEqual(netsOf(played));
      // PHH is valid without its last keys, the names among them.
      else if (hand && !mayBeSpliced) expect(Object.values(byName(hand)).sort()).toEqual(played.result.net.toSorted());
    }
    const lost = hands.length - found.filter(({ status }) => status === 'scored').length;
    if (lost > 0) expect(found.some(({ reason }) => reason)).toBe(true);
    // Two halves of hands that meet can pass for one hand, and a file without any known hand is skipped as one.
    const halves = recipes.filter(({ cut }) => cut).length;
    if (scored.size > 0) expect(found.length).toBeGreaterThanOrEqual(hands.length - halves);
  });
  await fc.assert(property, { numRuns: RUNS });
});

test('where UTF-16 and other text are joined, the hands are scored or the join is rejected', async () => {
  const property = fc.asyncProperty(filesOf('utf8', 'utf16le', 'utf16be'), async (recipes) => {
    const files = recipes.map((recipe, at) =>
      fileOf({ ...recipe, format: at ? recipe.format : 'pokerstars', cut: null }, at),
    );
    const found = await scoreBytes(Buffer.concat(files.map(({ bytes }) => bytes)), 1 << 16);
    for (const hand of found.filter(({ status }) => status === 'scored')) {
      expect(byName(hand)).toEqual(netsOf(PLAYED[hand.id - 1]));
    }
    const isMixed = recipes.some(({ encoding }) => encoding !== recipes[0].encoding);
    expect(found.some(({ status, reason }) => status === 'rejected' && reason.includes('`encoding`'))).toBe(isMixed);
  });
  await fc.assert(property, { numRuns: RUNS / 3 });
});

test.each([
  ['1. szék: Ann ($2 zseton)', '2. szék: Bob ($2 zseton)', 'Ann: kisvak $0.01', '*** LAPOK ***', '*** VÉGE ***'],
  ['1号座位：Ann ($2 筹码)', '2号座位：Bob ($2 筹码)', 'Ann：下小盲注 $0.01', '*** 底牌 ***', '*** 摘要 ***'],
  ['Seat 1 - ANN ($2 in chips)', 'Seat 2 - BOB ($2 in chips)', 'ANN - Posts small blind $0.01', 'ANN - Folds', 'End'],
])('a file of one short hand in unknown words is rejected, and not skipped: %s', async (...lines) => {
  const hands = await scoreText(`Elm #1234567890 2026.05.02 16:20:00\n${lines.join('\n')}\n`);
  expect(hands).toMatchObject([{ status: 'rejected', reason: expect.stringContaining('language or layout') }]);
});

test.each([
  'PokerStars Hand ',
  'Unibet Hand #101 -',
  "Weplay Hand #80000101:  Hold'em No Limit ($0.50/$1) - 2026/03",
  '*********** №1 **************\nРаздача PokerStars №7001:  Холдем',
  '#Game No : 101\n***** 888poker Hand History for',
  'Winamax Poker - CashGame - HandId: ',
  'Game started at: 2024/3/9 20:15:0\nGame ID: 101 0.50/1 (PRR) Orchard - 2 ',
  '{"generatedAt":"2026-05-28T21:00:00.000Z","playerId":"a","hands":[{"id":"b","gameType":"th"',
])('a file that is cut off early in its only hand is rejected: %j', async (text) => {
  expect(await scoreText(text)).toMatchObject([{ status: 'rejected' }]);
});

test.each(['My PokerStars hands', '{"generatedAt":"2026-05-28","playerId":"a","hands":[]}'])(
  'a short file without a hand is skipped: %s',
  async (text) => expect(await scoreText(text)).toMatchObject([{ status: 'skipped' }]),
);

test.each([
  ['split.zip', Buffer.from('PK\x07\x08PK\x03\x04'), 'rejected'],
  ['damaged.rar', Buffer.from('\x01\x02ar!'), 'rejected'],
  ['empty.zip', Buffer.from('PK\x05\x06'.padEnd(22, '\0')), 'skipped'],
  ['utf-32.txt', iconv.encode(writePokerStars(PLAYED[0]), 'utf32le'), 'rejected'],
])('a file that is not read is rejected if it may hold hands: %s', async (name, bytes, status) => {
  expect(await linesOf(saved(bytes, name))).toMatchObject([{ status }]);
});
