import { RANK_LETTERS, SUIT_LETTERS } from '../../cards/card.js';
import type { HandBuilder } from '../model/builder.js';
import { checkBetting, leaveAnteUncalled } from './grammar/betting.js';
import { amountAfter, readAmount } from './grammar/cursor.js';
import { dealIndex } from './grammar/dealing.js';
import { linesOf, rejectLine } from './grammar/format.js';
import { readLine } from './grammar/play.js';
import { rejectCutSummary } from './grammar/summary.js';
import { readGame, readLocalTime } from './grammar/terms.js';
import { Ending, textReader } from './grammar/text-reader.js';
import { COMMON_VERBS, folds, Verbs } from './grammar/verbs.js';
import { readId, readTable } from './partypoker.js';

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

// 888 writes cards in the language of the player's client.

interface Language {
  ranks: readonly string[];
  suits: readonly string[];
}

/** From the words for jack, queen, king and ace, and for clubs, diamonds, hearts and spades. */
function language(courts: string, suits = 'c d h s'): Language {
  return {
    ranks: [...RANK_LETTERS.slice(0, RANK_LETTERS.indexOf('J')), ...courts.split(' ')],
    suits: suits.split(' '),
  };
}

/** A hand is read in the first that fits all of its cards, if one does. */
const LANGUAGES = [
  language('J Q K A'),
  language('B V H A'), // Dutch
  language('Kn D K E'), // Swedish
  language('В Д К Т'), // Russian
  language('Â Ä Ê Ò'), // Russian in Windows-1251, where the file has too little Cyrillic to be recognised
  language('J Q K A', 't d c p'), // Spanish
  language('J Q K A', 'p o c e'), // Portuguese
  language('J Q K A', 'f q c p'), // Italian
  language('J Q K A', 'Trefl Karo Kier Pik'), // Polish
  language('J Q K A', 'Kreuz Karo Herz Pik'), // German, with English ranks or its own
  language('B D K A', 'Kreuz Karo Herz Pik'),
  language('B D K A'),
  language('V D R A', 't k c p'), // French
];

const HAS_CARDS = /^\*\* Dealing |^Dealt to | (?:shows|mucks) \[[^[]*$/i;

/** The lines with their cards in English. A player may switch languages in a hand, so each holds as far as it fits. */
function withEnglishCards(lines: readonly string[]): string[] {
  const cards = lines.map(cardWords);
  const fits = (at: number, used: Language): boolean => cards[at].every((word) => inEnglish(word, used));
  const reach = (from: number, candidate: Language): number => {
    let end = from;
    while (end < lines.length && fits(end, candidate)) end++;
    return end;
  };
  let used: Language | undefined;
  return lines.map((line, at) => {
    if (cards[at].length === 0) return line;
    if (!used || !fits(at, used)) {
      const reaches = LANGUAGES.map((candidate) => reach(at, candidate));
      used = LANGUAGES[reaches.indexOf(Math.max(...reaches))];
    }
    const current = used;
    const english = cards[at].map((word) => inEnglish(word, current) ?? word);
    return `${line.slice(0, line.lastIndexOf('['))}[${english.join(' ')}]`;
  });
}

function cardWords(line: string): string[] {
  if (!line.endsWith(']') || !HAS_CARDS.test(line)) return [];
  return line.slice(line.lastIndexOf('[') + 1, -1).match(/[^\s,]+/g) ?? [];
}

function inEnglish(word: string, { ranks, suits }: Language): string | undefined {
  const suit = suits.findIndex((name) => word.endsWith(name));
  const rank = suit < 0 ? -1 : ranks.indexOf(word.slice(0, -suits[suit].length).replace('10', 'T'));
  return rank < 0 ? undefined : RANK_LETTERS[rank] + SUIT_LETTERS[suit];
}
