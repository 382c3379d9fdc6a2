// The older layout ends with who wins what. The newer one has a summary with the rake and each player's balance.

import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import type { Amount, PostKind, RecordedPlayer } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { checkBetting, takeBigBlindFromPosts } from './grammar/betting.js';
import { amountAfter, readAmount } from './grammar/cursor.js';
import { bracketedCards, dealIndex, readDealt, readHeading } from './grammar/dealing.js';
import { linesOf, rejectLine } from './grammar/format.js';
import { currencyOfSeat, isSeatLine, passOver, readSeating } from './grammar/play.js';
import { rejectCutSummary } from './grammar/summary.js';
import { limitOf, readGame, readLocalTime, tournamentOf } from './grammar/terms.js';
import { Ending, textReader } from './grammar/text-reader.js';
import {
  bets,
  COMMON_VERBS,
  calls,
  checks,
  folds,
  goesAllIn,
  idle,
  raises,
  raisesTo,
  type Sentence,
  Verbs,
  wins,
} from './grammar/verbs.js';

const TOURNAMENT = /Trny|Tourney|Buy-in/i;
/** Where the game's name ends and the time begins. */
const WEEKDAY = /- *(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)| - /i;
const LEVEL = /^(?:Blinds|Stakes)[\w-]{0,10} ?\(/i;
const REMARK = /^(?:>|Trny|Creating (?:Main|Side) Pot|Congratulations)| finished in |\b(?:bounty|jackpot)\b/i;
const CHAT = /^[^*:]{1,40}: /;
/** A tournament's prizes are in money, and its chips in brackets. */
const CHIPS = /[[(] ?\$?\d/;
const MONEY = /\p{Sc} ?\d|\d ?\p{Sc}|[[(] ?\d/u;
/** The client for the Mac leaves out the line break after these. */
const LOST_BREAK = /(?:not show cards\.|the table\.|is sitting out| pot(?: \d+)? with [^.]{1,100}\.)(?=[^\s.])/g;
const NEWER_SUMMARY = /\* ?Summary ?\*|^[ \t]*Main Pot: /im;

const ENDING = new Ending(
  /^[ \t]*Main Pot: |^(?!>|\S+: |.*\b(?:bounty|jackpot)\b).{1,250} wins [^\d\n]{0,8}\d/im,
  /(?:Main|Side) Pot|Board|>|Congratulations|Your time|(?!seat)[^\s:]{1,40}: |.{1,200}\b(?:balance \D{0,4}\d|wins|shows?|mucks|bounty)/,
);

const VERBS = new Verbs({
  ...COMMON_VERBS,
  wins,
  'cashout amount is': (_hand, player, rest) => {
    player.outside = readAmount(rest);
    player.cashedOut = true;
  },
  'forward folds|cash-out premium|probabilty is|probability is': idle,
});

export const parsePartyPoker = textReader({
  ending: ENDING,
  readHeader(hand, lines) {
    readId(hand, lines);
    const terms = lines[1];
    readGame(hand, terms.slice(0, WEEKDAY.exec(terms)?.index).replace(/\(.*/, ''));
    hand.limit = limitOf(terms);
    readLocalTime(hand, terms);
  },
  readBody(hand, lines, summary) {
    const isTournament = TOURNAMENT.test(lines[1]) || lines.some((line) => /^Trny:/i.test(line));
    const ending = linesOf(summary);
    hand.collectedIncludesUncalled = true;
    if (NEWER_SUMMARY.test(summary)) {
      readPlay(hand, readTable(hand, withFullNames(lines, ending), isTournament));
      readBalances(hand, ending);
    } else {
      readPlay(hand, [...readTable(hand, lines, isTournament), ...ending]);
      if (hand.paidOut() === 0) reject('nobody is paid the pot, so the hand is cut off');
    }
    // A pot that was cashed out may be paid to nobody, so then the sums alone prove little.
    const isProven = hand.rake !== null && !hand.players.some(({ cashedOut }) => cashedOut);
    if (!isProven) checkBetting(hand);
  },
});

function readPlay(hand: HandBuilder, printed: readonly string[]): void {
  const isChat = (line: string): boolean => CHAT.test(line) && !isSeatLine(line) && !VERBS.find(hand, line);
  const lines = printed.filter((line) => !isChat(line)).flatMap((line) => line.replace(LOST_BREAK, '$&\n').split('\n'));
  const level = lines.find((line) => LEVEL.test(line));
  const newcomers: RecordedPlayer[] = [];
  const deal = dealIndex(lines);
  const sentencesFrom = (at: number): Sentence[] => lines.slice(at).flatMap((line) => VERBS.find(hand, line) ?? []);
  for (const [at, line] of lines.entries()) {
    if (at === deal && level) postUnprintedBlinds(hand, level, sentencesFrom(at));
    if (line === level || readHeading(hand, line) || readDealt(hand, line)) continue;
    const sentence = VERBS.find(hand, line) ?? strangerIn(hand, line);
    if (!sentence || sentence.verb === idle) continue;
    // A player who has only just sat down has no seat line, and some lines give just the first word of a name.
    let player = sentence.player ?? hand.players.find(({ name }) => name.startsWith(`${sentence.name} `));
    if (!player) {
      player = hand.seat(0, sentence.name, null);
      newcomers.push(player);
    }
    sentence.verb(hand, player, sentence.rest);
  }
  seatNewcomers(hand, newcomers);
  // A seat line can give the stack from before a player bought chips.
  for (const player of hand.players) if (player.putIn > (player.stack ?? 0)) player.stack = null;
  takeBigBlindFromPosts(hand);
}

/** For a line in which no seated player acts. Undefined if it can be passed over. */
function strangerIn(hand: HandBuilder, line: string): Sentence | undefined {
  if (isSeatLine(line)) rejectLine(line);
  if (REMARK.test(line)) return undefined;
  const sentence = VERBS.findStranger(line);
  if (!sentence) passOver(hand, line, hand.stakes === 'tournament' ? CHIPS : MONEY);
  return sentence;
}

// The layout that partypoker made and that 888 copies. In both, every amount is what the player added, raises too.

const TABLE_NAME = /(?:^|- )Table +(.+?)(?: \d+ Max)? *\( ?(?:Real|Play|Practice)/im;

/** Reads the id from `***** Hand History for Game 11 *****`. */
export function readId(hand: HandBuilder, lines: readonly string[]): void {
  hand.id = / Game #?(\w+) ?\*/i.exec(lines[0])?.[1] ?? null;
  if (hand.id === null || lines.length < 3) reject('the hand is cut off in its first lines');
}

/** Reads from the table's name to the last seat, and returns the lines that follow. */
export function readTable(hand: HandBuilder, lines: readonly string[], isTournament: boolean): string[] {
  hand.stakes = isTournament ? 'tournament' : 'cash';
  const play = readSeating(hand, lines);
  const top = lines.slice(1, play);
  const currency = top.filter(isSeatLine).map(currencyOfSeat).at(-1) ?? null;
  if (hand.stakes === 'cash') hand.currency = currency;
  const terms = top.filter((line) => !isSeatLine(line)).join('\n');
  hand.table = TABLE_NAME.exec(terms)?.[1] ?? null;
  hand.tournament = tournamentOf(terms);
  return lines.slice(play);
}

// The summary of partypoker's newer layout.

const BALANCE = /( Cashed out)? {1,2}balance \D{0,4}\d/i;
const COLLECTED = /collected /i;
const RAKE = / Pot.*Rake:/i;
/** Greater amounts, in hundredths, are printed from single-precision numbers, and are a few chips off. */
const GREATEST_EXACT_AMOUNT = 2 ** 24;
const PRECISION = 1e-5;

/** A seat line may give only the first word of a name, but the balances, in the same order, give all of it. */
function withFullNames(lines: readonly string[], summary: readonly string[]): string[] {
  const names = summary.flatMap((line) => {
    const end = line.search(BALANCE);
    return end > 0 ? [line.slice(0, end)] : [];
  });
  let seat = 0;
  return lines.map((line) => {
    if (!isSeatLine(line)) return line;
    const name = names[seat++] ?? '';
    return line.replace(`: ${name.split(' ')[0]} (`, () => `: ${name} (`);
  });
}

function readBalances(hand: HandBuilder, summary: readonly string[]): void {
  const unsettled = new Set(hand.players.filter(({ dealtIn }) => dealtIn));
  for (const line of summary) {
    const end = line.search(BALANCE);
    const player = end > 0 ? hand.named(line.slice(0, end)) : undefined;
    if (player && unsettled.delete(player)) readBalance(hand, player, line.slice(end));
    else if (RAKE.test(line)) hand.rake = amountAfter(line, RAKE);
  }
  if ([...unsettled].some(({ folded }) => !folded)) rejectCutSummary();
  if (hand.stakes !== 'tournament') return;
  hand.rake ??= 0;
  const paid = hand.paidOut();
  if (paid > GREATEST_EXACT_AMOUNT) hand.rounding = Math.ceil((paid / hand.scale) * PRECISION) * hand.scale;
}

/** ` balance $14.91, bet $0.97, collected $2.23, net +$1.26[ Ad, 5c ] [ a pair of aces -- Ad,As,Kc,Th,8h ]` */
function readBalance(hand: HandBuilder, player: RecordedPlayer, balance: string): void {
  if (COLLECTED.test(balance)) player.collected = amountAfter(balance, COLLECTED) - player.outside;
  if (player.collected < 0 || (/^ Cashed out/i.test(balance) && !player.cashedOut)) {
    reject(`the cash-out of ${quote(player.name)} does not match the balance`);
  }
  if (/\(folded\)/i.test(balance)) player.folded = true;
  if (balance.includes('[')) hand.show(player, bracketedCards(balance));
}

// What partypoker's older layout leaves out: the blinds of a tournament, and the seats of players who have just joined.

/** More than any table has, so that seats can be counted round it. */
const SEAT_CIRCLE = 1 << 20;
const MOVES = [folds, checks, calls, bets, raises, raisesTo, goesAllIn];

/**
 * Posts the blinds of `level`, which is `Blinds(20/40)` or the bets of a fixed-limit game, as in `Stakes(40/80)`.
 * `play` is what the players go on to do. A wrong guess cannot pass, as a tournament's chips must add up exactly.
 */
function postUnprintedBlinds(hand: HandBuilder, level: string, play: readonly Sentence[]): void {
  const [lower, upper] = [amountAfter(level, /\(/), amountAfter(level, /\//)];
  const [small, big] = /^Stakes/i.test(level) ? [Math.floor(lower / 2), lower] : [lower, upper];
  hand.bigBlind = big;
  if (hand.hasPosted('small-blind') || hand.hasPosted('big-blind')) return;
  const button = hand.button ?? reject('neither the blinds nor the button are given');
  const playersOf = (sentences: readonly Sentence[]) => [...new Set(sentences.flatMap(({ player }) => player ?? []))];
  const movers = playersOf(play.filter(({ verb }) => MOVES.includes(verb)));
  // Whoever makes a move has chips left after the blind, whatever the seat line says.
  const chipsOf = (player: RecordedPlayer): Amount =>
    movers.includes(player) ? Infinity : (player.stack ?? Infinity) - player.putIn;
  const fromButton = ({ seat }: RecordedPlayer): number => (seat - button - 1 + SEAT_CIRCLE) % SEAT_CIRCLE;
  const circle = playersOf(play.filter(({ verb }) => verb !== idle)).sort((a, b) => fromButton(a) - fromButton(b));
  // If the second player from the button speaks first, the small blind has just been knocked out.
  const [smallAt, bigAt] = circle.length === 2 ? [1, 0] : movers[0] === circle[1] ? [-1, 0] : [0, 1];
  const post = (player: RecordedPlayer | undefined, kind: PostKind, amount: Amount): void => {
    if (player && chipsOf(player) > 0) hand.act(player, kind, Math.min(amount, chipsOf(player)));
  };
  post(circle[smallAt], 'small-blind', small);
  post(circle[bigAt], 'big-blind', big);
}

/** Puts each newcomer to the left of the player who acted just before. */
function seatNewcomers({ actions }: HandBuilder, newcomers: readonly RecordedPlayer[]): void {
  if (newcomers.length === 0) return;
  const blinds = ['small-blind', 'big-blind'].flatMap((kind) => actions.find((action) => action.kind === kind) ?? []);
  const order = [...new Set([...blinds, ...actions.filter(({ forced }) => !forced)].map(({ player }) => player))];
  for (const [at, player] of order.entries()) {
    if (newcomers.includes(player)) player.seat = at > 0 ? order[at - 1].seat + 1 : (order[1]?.seat ?? 1) - 1;
  }
}
