// The Winning network's layout until 2019, in which every line starts with "Player".
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import { reject } from '../../model/refusal.js';
import { amountAfter, readAmount } from '../shared/amount.js';
import { takeBigBlindFromPosts } from '../shared/betting.js';
import { bracketedCards, dealTo } from '../shared/dealing.js';
import { Ending } from '../shared/ending.js';
import { readGame } from '../shared/game.js';
import { linesOf } from '../shared/lines.js';
import { readLine, readSeating } from '../shared/play.js';
import { readFees, rejectCutSummary } from '../shared/summary.js';
import { textReader } from '../shared/text-reader.js';
import { readTime } from '../shared/time.js';
import { Verbs } from '../shared/verbs.js';
import { adds, COMMON_VERBS, idle, mucks, shows } from '../shared/vocabulary.js';

const TERMS = /^Game ID: (\d+) [\d.,]+\/([\d.,]+) (.*)\(([^()]+)\)[^()]*$/i;
const PLAYER = /^\*?Player /i;
const POT = /^[ \t]*Pot: (.*)/im;
/** A street's heading without cards is a stray one. */
const STRAY_HEADING = /^\*\*\* \w+ \*\*\*:?$/;

const VERBS = new Verbs({
  ...COMMON_VERBS,
  'has small blind': adds('small-blind'),
  'has big blind': adds('big-blind'),
  posts: (hand, player, rest) => hand.act(player, /dead/i.test(rest) ? 'dead' : 'big-blind', readAmount(rest)),
  'received card': (hand, player, rest) => dealTo(hand, player, bracketedCards(rest)),
  'received a card': (_hand, player) => {
    player.dealtIn = true;
  },
  'is timed out|wait BB': idle,
});

export const parseOlderWpn = textReader({
  ending: new Ending(POT, /Pot: |Board|\*?Player .*Bets: /),
  readHeader(hand, [start, terms = '']) {
    const [, id, bigBlind, table, game] = TERMS.exec(terms) ?? reject('the hand is cut off in its first lines');
    hand.id = id;
    hand.table = table.trim();
    readGame(hand, game);
    readTime(hand, start);
    hand.bigBlind = readAmount(bigBlind);
  },
  readBody(hand, lines, summary) {
    for (const line of lines.slice(readSeating(hand, lines))) {
      if (/^Player {2}/i.test(line)) reject('a player without a name takes part');
      if (!STRAY_HEADING.test(line)) readLine(hand, line.replace(PLAYER, ''), VERBS);
    }
    readSummary(hand, summary);
    takeBigBlindFromPosts(hand);
    // Nothing says what the chips are. Only a tournament has no rake at all, and play tables are named for it.
    const table = hand.table ?? '';
    const isTournament = hand.rake === null || /, Table \d+$/i.test(table);
    hand.stakes = isTournament ? 'tournament' : /^PM\b/.test(table) ? 'play' : 'cash';
    hand.currency = hand.stakes === 'cash' ? 'USD' : null;
    hand.table ||= null;
  },
});

function readSummary(hand: HandBuilder, summary: string): void {
  // `Pot: 612. Rake 2.76. JP fee 0.24`, where the pot is what was left after the fees.
  const total = POT.exec(summary)?.[1] ?? rejectCutSummary();
  readFees(hand, total);
  hand.pot = readAmount(total) + (hand.rake ?? 0);
  for (const line of linesOf(summary)) if (PLAYER.test(line)) readResult(hand, line.replace(PLAYER, ''));
}

/** `Birch shows: One pair of 9s [Kd Qh]. Bets: 1500. Collects: 0. Loses: 1500.` */
function readResult(hand: HandBuilder, line: string): void {
  const player = hand.playerAt(line);
  const result = line.slice(player?.name.length);
  if (!player || !result.startsWith(' ')) return;
  if (!/(?:Wins|Loses): /i.test(result)) rejectCutSummary();
  if (/^ shows/i.test(result)) shows(hand, player, result);
  else if (/^ mucks/i.test(result)) mucks(hand, player, result);
  player.collected = amountAfter(result, /Collects: /i);
  // Some files give 0 for everybody.
  const bets = amountAfter(result, /Bets: /i);
  if (bets !== 0 && bets !== player.putIn && bets !== player.putIn - player.returned) {
    reject(`the actions of ${quote(player.name)} do not add up to the bets in the summary`);
  }
}
