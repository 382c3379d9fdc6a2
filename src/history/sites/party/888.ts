import type { HandBuilder } from '../../model/builder.js';
import { amountAfter, readAmount } from '../shared/amount.js';
import { leaveAnteUncalled } from '../shared/betting.js';
import { checkBetting } from '../shared/betting-check.js';
import { dealIndex } from '../shared/dealing.js';
import { Ending } from '../shared/ending.js';
import { readGame } from '../shared/game.js';
import { linesOf, rejectLine } from '../shared/lines.js';
import { readLine } from '../shared/play.js';
import { rejectCutSummary } from '../shared/summary.js';
import { textReader } from '../shared/text-reader.js';
import { readLocalTime } from '../shared/time.js';
import { Verbs } from '../shared/verbs.js';
import { COMMON_VERBS, folds } from '../shared/vocabulary.js';
import { withEnglishCards } from './888-cards.js';
import { readId, readTable } from './layout.js';

const TERMS = /^[^/]{1,30}\/(.{1,30}?) Blinds (.*?) - \*\*\*(.*)/i;
const REMARK = /^\((?:Hi|Lo): |^#Game No|^[-=_]{3}/i;
const OPEN_BRACKET = /\[[^\]]*$/;

const VERBS = new Verbs({
  ...COMMON_VERBS,
  'posts dead blind': (hand, player, rest) => {
    hand.act(player, 'dead', readAmount(rest));
    const live = amountAfter(rest, /\+/);
    if (live > 0) hand.act(player, 'big-blind', live);
  },
});

export const parse888 = textReader({
  ending: new Ending(/ collected ?\[/i, /.{0,200}\b(?:collected ?\[|shows ?\[|mucks|did not show)|\((?:Hi|Lo): /),
  readHeader(hand, lines) {
    readId(hand, lines);
    const [, bigBlind, game, time] = TERMS.exec(lines[1]) ?? rejectLine(lines[1]);
    readGame(hand, game);
    readLocalTime(hand, time);
    hand.bigBlind = readAmount(bigBlind);
  },
  readBody(hand, lines, summary) {
    if (OPEN_BRACKET.test(summary)) rejectCutSummary();
    const play = withEnglishCards([...readTable(hand, lines, /^Tournament #/i.test(lines[2])), ...linesOf(summary)]);
    if (hand.currency === 'USD' && /\.ca-on /i.test(lines[0])) hand.currency = 'CAD';
    const deal = dealIndex(play);
    for (const [at, line] of play.entries()) {
      if (!REMARK.test(line) && !(at < deal && declinesToPost(hand, line))) readLine(hand, line, VERBS);
    }
    checkBetting(hand);
    leaveAnteUncalled(hand);
    // Some versions of spring 2012 paid an uncalled bet with the pot. Since then only a walk has been paid so.
    hand.collectedIncludesUncalled = /^2012-0[3-6]/.test(hand.time ?? '') ? null : 'rarely';
  },
});

/** Before the deal, a fold is a player who chooses to sit out. */
function declinesToPost(hand: HandBuilder, line: string): boolean {
  const sentence = VERBS.find(hand, line) ?? VERBS.findStranger(line);
  return sentence?.verb === folds && !sentence.player?.dealtIn;
}
