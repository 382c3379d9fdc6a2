// The older layout ends with who wins what. The newer one has a summary with the rake and each player's balance.
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { readAmount } from '../shared/amount.js';
import { takeBigBlindFromPosts } from '../shared/betting.js';
import { checkBetting } from '../shared/betting-check.js';
import { dealIndex, readDealt, readHeading } from '../shared/dealing.js';
import { Ending } from '../shared/ending.js';
import { limitOf, readGame } from '../shared/game.js';
import { linesOf, rejectLine } from '../shared/lines.js';
import { passOver } from '../shared/play.js';
import { isSeatLine } from '../shared/seats.js';
import { textReader } from '../shared/text-reader.js';
import { readLocalTime } from '../shared/time.js';
import { type Sentence, Verbs } from '../shared/verbs.js';
import { COMMON_VERBS, idle, wins } from '../shared/vocabulary.js';
import { readId, readTable } from './layout.js';
import { readBalances, withFullNames } from './partypoker-balances.js';
import { postUnprintedBlinds, seatNewcomers } from './partypoker-gaps.js';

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
