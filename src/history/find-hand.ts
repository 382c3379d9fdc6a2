// Finds the one hand that `replay` is asked for.
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { gameOf } from '../evaluator/games.js';
import { expandHome, expandPaths, sizeOnDisk } from '../files/paths.js';
import { checkEncoding } from '../files/text.js';
import { quote, RunoutError } from '../support/errors.js';
import { badOption, checkOptions } from '../support/options.js';
import type { HandRecord } from './model/record.js';
import { REPLAY_OPTIONS, type ReplayOptions } from './options.js';
import { chunksUnder } from './read/chunks.js';
import { listOf, type Paths, pathList } from './request.js';
import { type HandScore, lineOf } from './score/lines.js';
import { scoreChunk } from './score/score-chunk.js';
import { countCards, isHero, markHeroes, type ScoredHand, spellingsOf } from './score/scored-hand.js';
import { Copies, type Met } from './totals/copies.js';
import { tableOf } from './totals/merge.js';

interface Location {
  paths: readonly string[];
  /** The one file to read in an archive, as `archive.zip/entry`. */
  entry?: string;
  /** Where the hand starts, as `score` reports it. */
  line?: number;
}

interface HandQuery extends Location {
  encoding: string | undefined;
  id: string | undefined;
  heroes: readonly string[];
}

/** Refuses a query that fits several hands. Of several copies of one, it takes that which shows the hero's cards. */
export async function findHand(given: Paths, options: ReplayOptions): Promise<HandRecord> {
  checkOptions(options, REPLAY_OPTIONS);
  const { hand, hero, encoding } = options;
  await checkEncoding(encoding);
  const located = locate(pathList(given).map(expandHome));
  if (located.line !== undefined && (options.line ?? located.line) !== located.line) {
    throw badOption('line', `the path names line ${located.line}, and \`line\` is ${options.line}; give only one`);
  }
  const query: HandQuery = {
    paths: await expandPaths(located.paths),
    entry: located.entry,
    line: options.line ?? located.line,
    encoding,
    id: hand === undefined ? undefined : String(hand).replace(/^#/, ''),
    heroes: listOf(hero) ?? [],
  };
  // Any other hand of its table may show how short deck is ranked there. A pipe cannot be read again for that.
  if (sizeOnDisk(query.paths) === undefined) return search(query, true);
  const record = await search(query, false);
  return record.game.name === 'shortdeck' ? search(query, true) : record;
}

/** Reads a lone path that names no file as `score` would print a hand's place: `hands.txt:38` or `archive.zip/entry`. */
function locate(paths: readonly string[]): Location {
  if (paths.length !== 1 || existsSync(paths[0])) return { paths };
  const [, file = paths[0], digits] = /^(.+):(\d+)$/s.exec(paths[0]) ?? [];
  const line = digits === undefined ? undefined : Number(digits);
  let outer = file;
  while (!existsSync(outer) && dirname(outer) !== outer) outer = dirname(outer);
  const isInArchive = outer !== file && statSync(outer, { throwIfNoEntry: false })?.isFile();
  return isInArchive ? { paths: [outer], entry: file, line } : { paths: [file], line };
}

interface Found {
  record: HandRecord;
  met: Met;
  heroCards: number;
  table: string;
  tripsBeatStraight: boolean | undefined;
}

/** Unless it `readsAll`, it passes over text that cannot hold the hand. */
async function search(query: HandQuery, readsAll: boolean): Promise<HandRecord> {
  const { paths, entry, encoding, id, line, heroes } = query;
  const copies = new Copies();
  const rules = new Map<string, boolean>();
  let found: Found | undefined;
  let rival: HandRecord | undefined;
  let first: HandScore | undefined;
  let refused: HandScore | undefined;
  const visit = (hand: ScoredHand, record?: HandRecord): void => {
    if (!first?.id) first = lineOf(hand);
    const table = tableOf(hand);
    if (hand.status === 'scored' && hand.showsRule) {
      rules.set(table, hand.tripsBeatStraight);
      if (found?.table === table) found.tripsBeatStraight ??= hand.tripsBeatStraight;
    }
    const fits = (id ?? hand.id) === hand.id && (line ?? hand.line) === hand.line;
    if (fits && !record) refused ??= lineOf(hand);
    if (!fits || !record || (entry ?? record.file) !== record.file) return;
    const met = copies.identify(hand);
    markHeroes(hand, spellingsOf(heroes));
    const heroCards = hand.seats.filter(isHero).reduce((sum, { cards }) => sum + countCards(cards), 0);
    if (found && found.met !== met) rival ??= record;
    else if (!found || heroCards > found.heroCards) {
      found = { record, met, heroCards, table, tripsBeatStraight: rules.get(table) };
    }
  };
  for await (const chunk of chunksUnder(paths, { encoding }, heroes)) {
    const isElsewhere =
      (entry ?? chunk.file) !== chunk.file ||
      (line !== undefined && found?.record.file === chunk.file) ||
      (first?.id && id !== undefined && 'text' in chunk && !chunk.text.includes(id));
    if (readsAll || !isElsewhere) await scoreChunk(chunk, visit);
    if (found && rival) throw severalHands(query, found.record, rival);
  }
  if (!found) throw noHand(query, refused ?? (first?.reason && !first.site ? first : undefined));
  const { record, tripsBeatStraight } = found;
  if (tripsBeatStraight !== undefined) record.game = gameOf({ game: 'shortdeck', tripsBeatStraight });
  return record;
}

function severalHands({ id, line }: HandQuery, one: HandRecord, other: HandRecord): RunoutError {
  if (id === undefined && line === undefined) {
    const example = one.id === null ? `\`line\` ${one.line}` : `\`hand\` ${one.id}`;
    return badOption('hand', `there are several hands; choose one, such as with ${example}`);
  }
  const places = [one, other].map((hand) => `"${hand.file}:${hand.line}"`).join(' or ');
  return badOption('hand', `several hands fit; give the place of one as the path, such as ${places}`);
}

/** `leftOut` is what stands where the hand was looked for. */
function noHand({ id, line }: HandQuery, leftOut: HandScore | undefined): RunoutError {
  if (leftOut) {
    const place = `${leftOut.file}:${leftOut.line}`;
    if (leftOut.reason) return new RunoutError('BAD_HISTORY', `cannot replay ${place}: ${leftOut.reason}`);
    return new RunoutError('BAD_HISTORY', `scored lines hold no actions; replay the hand from "${place}" instead`);
  }
  const wanted = [id !== undefined && `has the id ${quote(id)}`, line !== undefined && `starts in line ${line}`];
  const remedy = '"runout score --format jsonl" lists each hand\'s id and line';
  return badOption('hand', `no hand ${wanted.filter(Boolean).join(' and ') || 'was found'}; ${remedy}`);
}
