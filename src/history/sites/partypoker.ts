// partypoker. Its older layout ends with who wins what; the newer one has a summary with the rake and each player's
// balance. 888 and Everleaf copy the older one. In all of them every amount is what the player added, raises too.
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import type { Amount, PostKind, RecordedPlayer } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { checkBetting, takeBigBlindFromPosts } from './grammar/betting.js';
import { amountAfter, type Cursor, cursorOn, linesOf } from './grammar/cursor.js';
import { bracketedCards, dealStart } from './grammar/dealing.js';
import { rejectLine } from './grammar/format.js';
import { currencyOfSeat, isSeatLine, markNumbered, passOver, readSeating, readStatement } from './grammar/play.js';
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
const LOST_BREAK = /(?:not show cards\.|the table\.|is sitting out| pot(?: \d+)? with [^.\n]{1,100}\.)(?=[^\s.])/g;
const NEWER_SUMMARY = /\* ?Summary ?\*|^[ \t]*Main Pot: /im;

const TABLE_NAME = /(?:^|- )Table +(.+?)(?: \d+ Max)? *\( ?(?:Real|Play|Practice)/im;
const BALANCE = /( Cashed out)? {1,2}balance \D{0,4}\d/i;
const COLLECTED = /collected /i;
const RAKE = / Pot.*Rake:/i;
/** Greater amounts, in hundredths, are printed from single-precision numbers, and are a few chips off. */
const GREATEST_EXACT_AMOUNT = 2 ** 24;
const PRECISION = 1e-5;

/** More than any table has, so that seats can be counted round it. */
const SEAT_CIRCLE = 1 << 20;
const MOVES = [folds, checks, calls, bets, raises, raisesTo, goesAllIn];

const ENDING = new Ending(
  /^[ \t]*Main Pot: |^(?!>|\S+: |.*\b(?:bounty|jackpot)\b).{1,250} wins [^\d\n]{0,8}\d/im,
  /(?:Main|Side) Pot|Board|>|Congratulations|Your time|(?!seat)[^\s:]{1,40}: |.{1,200}\b(?:balance \D{0,4}\d|wins|shows?|mucks|bounty)/,
);

/** The export of the newer layout numbers the opponents afresh in each hand. */
const NUMBERED = /^Player\d\d?$/i;
const EVERLEAF_ID = / game #\d/i;
/** Everleaf puts a colon before its posts and bets, where at partypoker one marks the chat. */
const EVERLEAF_COLON = /:(?= (?:(?:posts[a-z ]*|bets|calls|raises) \[|(?:checks|folds)$))/gim;
const EVERLEAF_BLINDS = /^[ \t]*[^\n:]{1,40}: posts (?:small|big) blind \[/im;

const VERBS = new Verbs({
  ...COMMON_VERBS,
  wins,
  'cashout amount is': (hand, player, line) => {
    player.outside = line.amount(hand.notation);
    player.cashedOut = true;
  },
  'forward folds|cash-out premium|probabilty is|probability is': idle,
});

export const parsePartyPoker = textReader({
  ending: ENDING,
  readHeader(hand, header, play) {
    const terms = readId(hand, header, play);
    if (EVERLEAF_ID.test(header) && EVERLEAF_BLINDS.test(play.text)) hand.site = 'everleaf';
    readGame(hand, terms.slice(0, WEEKDAY.exec(terms)?.index).replace(/\(.*/, ''));
    hand.limit = limitOf(terms);
    readLocalTime(hand, terms);
  },
  readBody(hand, play, summary) {
    const lines = linesOf(hand.site === 'everleaf' ? play.text.replace(EVERLEAF_COLON, '') : play.text);
    const level = lines.find((line) => /^Trny:/i.test(line));
    const isTournament = TOURNAMENT.test(lines[1]) || level !== undefined;
    const ending = linesOf(summary);
    const isNewer = NEWER_SUMMARY.test(summary);
    hand.collectedIncludesUncalled = hand.site === 'everleaf' ? 'rarely' : true;
    play.load((isNewer ? withFullNames(lines, ending) : [...lines, ...ending]).join('\n')).nextLine();
    readTable(hand, play, isTournament);
    // A Sit & Go names its tournament only after the seats, or in its table's name.
    if (isTournament)
      hand.tournament ??= tournamentOf(level ?? '') ?? /\((\d+)\) Table #/i.exec(play.text)?.[1] ?? null;
    readPlay(hand, play);
    if (isNewer) {
      readBalances(hand, ending);
      markNumbered(hand, NUMBERED);
    } else if (hand.paidOut() === 0) reject('nobody is paid the pot, so the hand is cut off');
    // A pot that was cashed out may be paid to nobody, so then the sums alone prove little.
    const isProven = hand.rake !== null && !hand.players.some(({ cashedOut }) => cashedOut);
    if (!isProven) checkBetting(hand);
  },
});

/** Reads the id from `***** Hand History for Game 11 *****`, and gives the next line, which has the game's terms. */
export function readId(hand: HandBuilder, header: string, play: Cursor): string {
  hand.id = / Game #?(\w+) ?\*/i.exec(header)?.[1] ?? null;
  const terms = play.takeLine();
  return hand.id !== null && play.nextLine() ? terms : reject('the hand is cut off in its first lines');
}

/** Reads from the table's name to the last seat. */
export function readTable(hand: HandBuilder, play: Cursor, isTournament: boolean): void {
  hand.stakes = isTournament ? 'tournament' : 'cash';
  readSeating(hand, play);
  const top = linesOf(play.text.slice(0, play.start)).slice(1);
  const seats = top.filter((line) => isSeatLine(cursorOn(line)));
  const currency = seats.map((line) => currencyOfSeat(cursorOn(line))).at(-1) ?? null;
  if (hand.stakes === 'cash') hand.currency = currency;
  const terms = top.filter((line) => !seats.includes(line)).join('\n');
  hand.table = TABLE_NAME.exec(terms)?.[1] ?? null;
  hand.tournament = tournamentOf(terms);
}

function readPlay(hand: HandBuilder, play: Cursor): void {
  const isChat = (line: string): boolean =>
    CHAT.test(line) && !isSeatLine(cursorOn(line)) && !VERBS.find(hand, cursorOn(line));
  const lines = play.takeLines().filter((line) => !isChat(line));
  const level = lines.find((line) => LEVEL.test(line));
  const { text } = play.load(lines.join('\n').replace(LOST_BREAK, '$&\n'));
  const deal = dealStart(text);
  const newcomers: RecordedPlayer[] = [];
  while (play.nextLine()) {
    if (play.start === deal && level) {
      postUnprintedBlinds(
        hand,
        level,
        linesOf(text.slice(deal)).flatMap((line) => VERBS.find(hand, cursorOn(line)) ?? []),
      );
    }
    if (play.toString() === level || readStatement(hand, play)) continue;
    const sentence = VERBS.find(hand, play) ?? strangerIn(hand, play);
    if (!sentence || sentence.verb === idle) continue;
    // A player who has only just sat down has no seat line, and some lines give just the first word of a name.
    let player = sentence.player ?? hand.players.find(({ name }) => name.startsWith(`${sentence.name} `));
    if (!player) {
      player = hand.seat(0, sentence.name, null);
      newcomers.push(player);
    }
    sentence.verb(hand, player, play);
  }
  seatNewcomers(hand, newcomers);
  // A seat line can give the stack from before a player bought chips.
  for (const player of hand.players) if (player.putIn > (player.stack ?? 0)) player.stack = null;
  takeBigBlindFromPosts(hand);
}

/** For a line in which no seated player acts. Undefined if it can be passed over. */
function strangerIn(hand: HandBuilder, line: Cursor): Sentence | undefined {
  if (isSeatLine(line)) rejectLine(line.toString());
  if (REMARK.test(line.toString())) return undefined;
  const sentence = VERBS.findStranger(line);
  if (!sentence) passOver(hand, line, hand.stakes === 'tournament' ? CHIPS : MONEY);
  return sentence;
}

/** A seat line may give only the first word of a name, but the balances, in the same order, give all of it. */
function withFullNames(lines: readonly string[], summary: readonly string[]): string[] {
  const names = summary.flatMap((line) => {
    const end = line.search(BALANCE);
    return end > 0 ? [line.slice(0, end)] : [];
  });
  let seat = 0;
  return lines.map((line) => {
    if (!isSeatLine(cursorOn(line))) return line;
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
  if (balance.includes('[')) hand.show(player, bracketedCards(cursorOn(balance)));
}

/**
 * The older layout leaves out a tournament's blinds. This posts those of `level`, which is `Blinds(20/40)` or the bets of a fixed-limit game, as in `Stakes(40/80)`.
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

/** A player who has just joined has no seat line. Puts each to the left of the player who acted just before. */
function seatNewcomers({ actions }: HandBuilder, newcomers: readonly RecordedPlayer[]): void {
  if (newcomers.length === 0) return;
  const blinds = ['small-blind', 'big-blind'].flatMap((kind) => actions.find((action) => action.kind === kind) ?? []);
  const order = [...new Set([...blinds, ...actions.filter(({ forced }) => !forced)].map(({ player }) => player))];
  for (const [at, player] of order.entries()) {
    if (newcomers.includes(player)) player.seat = at > 0 ? order[at - 1].seat + 1 : (order[1]?.seat ?? 1) - 1;
  }
}
