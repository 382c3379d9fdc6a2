// 888poker copies partypoker's older layout, and writes cards in the language of the player's client.
import { RANK_LETTERS, SUIT_LETTERS } from '../../cards/card.js';
import type { HandBuilder } from '../model/builder.js';
import { checkBetting, leaveAnteUncalled } from './grammar/betting.js';
import { amountAfter, type Cursor, linesOf, readAmount } from './grammar/cursor.js';
import { dealStart } from './grammar/dealing.js';
import { rejectLine } from './grammar/format.js';
import { readLine } from './grammar/play.js';
import { rejectCutSummary } from './grammar/summary.js';
import { readGame, readLocalTime } from './grammar/terms.js';
import { Ending, textReader } from './grammar/text-reader.js';
import { COMMON_VERBS, folds, Verbs } from './grammar/verbs.js';
import { readId, readTable } from './partypoker.js';

interface Language {
  ranks: readonly string[];
  suits: readonly string[];
}

const TERMS = /^[^/]{1,30}\/(.{1,30}?) Blinds (.*?) - \*\*\*(.*)/i;
const REMARK = /^\((?:Hi|Lo): |^#Game No|^[-=_]{3}/i;
const OPEN_BRACKET = /\[[^\]]*$/;
const HAS_CARDS = /^\*\* Dealing |^Dealt to | (?:shows|mucks) \[[^[]*$/i;

const VERBS = new Verbs({
  ...COMMON_VERBS,
  'posts dead blind': (hand, player, line) => {
    hand.act(player, 'dead', line.amount(hand.notation));
    const live = amountAfter(line.rest(), /\+/);
    if (live > 0) hand.act(player, 'big-blind', live);
  },
});

export const parse888 = textReader({
  ending: new Ending(/ collected ?\[/i, /.{0,200}\b(?:collected ?\[|shows ?\[|mucks|did not show)|\((?:Hi|Lo): /),
  readHeader(hand, header, play) {
    const terms = readId(hand, header, play);
    const [, bigBlind, game, time] = TERMS.exec(terms) ?? rejectLine(terms);
    readGame(hand, game);
    readLocalTime(hand, time);
    hand.bigBlind = readAmount(bigBlind);
  },
  readBody(hand, play, summary, languages) {
    if (OPEN_BRACKET.test(summary)) rejectCutSummary();
    const lines = withEnglishCards(linesOf(`${play.text}\n${summary}`), languages);
    const deal = dealStart(play.load(lines.join('\n')).text);
    play.nextLine();
    readTable(hand, play, /^Tournament #/i.test(lines[2]));
    if (hand.currency === 'USD' && /\.ca-on /i.test(lines[0])) hand.currency = 'CAD';
    while (play.nextLine()) {
      if (!REMARK.test(play.toString()) && !(play.start < deal && declinesToPost(hand, play)))
        readLine(hand, play, VERBS);
    }
    checkBetting(hand);
    leaveAnteUncalled(hand);
    // Some versions of spring 2012 paid an uncalled bet with the pot. Since then only a walk has been paid so.
    hand.collectedIncludesUncalled = /^2012-0[3-6]/.test(hand.time ?? '') ? null : 'rarely';
  },
});

/** Before the deal, a fold is a player who chooses to sit out. */
function declinesToPost(hand: HandBuilder, line: Cursor): boolean {
  const sentence = VERBS.find(hand, line) ?? VERBS.findStranger(line);
  return sentence?.verb === folds && !sentence.player?.dealtIn;
}

/** From the words for jack, queen, king and ace, and for clubs, diamonds, hearts and spades. */
function language(courts: string, suits = 'c d h s'): Language {
  return {
    ranks: [...RANK_LETTERS.slice(0, RANK_LETTERS.indexOf('J')), ...courts.split(' ')],
    suits: suits.split(' '),
  };
}

/** Where nothing tells two apart, the earlier is taken. */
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

/**
 * `Jc 4d` is English or Spanish, in which `c` is hearts, so a hand is read in the light of its file. That is carried
 * from hand to hand as the preamble: the set of languages that fit the cards since the last switch, a bit for each.
 */
export function languagesAfter(text: string, languages: string): string {
  let set = Number(languages);
  for (const fitting of languageSetsIn(text)) set = set & fitting || fitting || set;
  return String(set);
}

/** The set for a file's first hand: the languages that fit the cards of `head` up to the first switch. */
export function languagesAtStart(head: string): string {
  let set = (1 << LANGUAGES.length) - 1;
  for (const fitting of languageSetsIn(head)) {
    if ((set & fitting) === 0) break;
    set &= fitting;
  }
  return String(set);
}

function languageSetsIn(text: string): number[] {
  return (text.match(/^(?:\*\* Dealing |Dealt to |.* (?:shows|mucks) (?=\[)).*\]/gim) ?? []).map((line) =>
    languagesOf(cardWords(line)),
  );
}

function languagesOf(cards: readonly string[]): number {
  return LANGUAGES.reduce((set, used, at) => (cards.every((word) => inEnglish(word, used)) ? set | (1 << at) : set), 0);
}

/** The lines with their cards in English. A player may switch languages in a hand, so each holds as far as it fits. */
function withEnglishCards(lines: readonly string[], before: string): string[] {
  const cards = lines.map(cardWords);
  const fitting = cards.map((words) => (words.length > 0 ? languagesOf(words) : -1));
  let set = 0;
  let likely = Number(before);
  return lines.map((line, at) => {
    if (cards[at].length === 0 || fitting[at] === 0) return line;
    if ((set & fitting[at]) === 0) {
      set = fitting[at];
      for (let next = at + 1; next < lines.length && set & fitting[next]; next++) set &= fitting[next];
      set = set & likely || set;
      likely = 0;
    }
    const used = LANGUAGES[LANGUAGES.findIndex((_, index) => set & (1 << index))];
    return `${line.slice(0, line.lastIndexOf('['))}[${cards[at].map((word) => inEnglish(word, used)).join(' ')}]`;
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
