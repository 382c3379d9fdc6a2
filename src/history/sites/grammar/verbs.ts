// Lines of the form "name, verb, the rest", which is how sites tell what a player did.
import type { HandBuilder } from '../../model/builder.js';
import { MAX_NAME_LENGTH } from '../../model/limits.js';
import type { ActionKind, RecordedPlayer } from '../../model/record.js';
import { goAllIn, postMissedBlinds } from './betting.js';
import { amountAfter, Phrases, readAmount } from './cursor.js';
import { bracketedCards } from './dealing.js';
import { codeAt } from './format.js';

/** `rest` is what follows the verb's words. */
export type Verb = (hand: HandBuilder, player: RecordedPlayer, rest: string) => void;

/** A key may hold several phrases, as in `bets|bets chip info`. They are in ASCII, and letter case is ignored. */
export type Vocabulary = Record<string, Verb>;

export interface Sentence {
  name: string;
  /** Undefined if nobody of that name is seated. */
  player: RecordedPlayer | undefined;
  verb: Verb;
  rest: string;
}

const PROSE = /^ [a-z]{2}/;
const SPACE = 0x20;
const COLON = 0x3a;

export class Verbs {
  private readonly phrases: Phrases<Verb>;
  private readonly usesColon: boolean;

  /** Later phrases replace earlier ones. Where the site puts no colon after a name, one marks the chat. */
  constructor(vocabulary: Vocabulary, { usesColon = false } = {}) {
    this.usesColon = usesColon;
    this.phrases = new Phrases(
      Object.entries(vocabulary).flatMap(([key, meaning]) => key.split('|').map((words) => ({ words, meaning }))),
    );
  }

  /** What a seated player does in `line`. Names can hold verbs too, so the longest name wins. */
  find(hand: HandBuilder, line: string): Sentence | undefined {
    for (let player = hand.playerAt(line); player; player = hand.playerAt(line, 0, player.name.length)) {
      const sentence = this.after(player.name, line, player);
      if (sentence) return sentence;
    }
    return undefined;
  }

  /** For a line that no seated player starts: the name is what stands before the first verb. */
  findStranger(line: string): Sentence | undefined {
    const mark = this.usesColon ? ':' : ' ';
    for (let at = line.indexOf(mark, 1); at > 0 && at <= MAX_NAME_LENGTH; at = line.indexOf(mark, at + 1)) {
      const sentence = this.after(line.slice(0, at).trimEnd(), line);
      if (sentence) return sentence;
    }
    return undefined;
  }

  private after(name: string, line: string, player?: RecordedPlayer): Sentence | undefined {
    let start = name.length;
    let code = codeAt(line, start);
    if (code === SPACE) code = codeAt(line, ++start);
    const hasColon = this.usesColon && code === COLON;
    if (hasColon) code = codeAt(line, ++start);
    if (start === name.length) return undefined;
    while (code === SPACE) code = codeAt(line, ++start);
    const phrase = this.phrases.longestAt(line, start);
    if (!phrase) return undefined;
    const end = start + phrase.words.length;
    const rest = end < line.length ? line.slice(end) : '';
    // Without the site's colon, `Ann folds joins the table` tells of somebody else.
    if (this.usesColon && !hasColon && PROSE.test(rest)) return undefined;
    return { name, player, verb: phrase.meaning, rest };
  }
}

// What each verb does, and the words for them that all sites share.

const TO = / to /i;

/** For what has no bearing on the pot, whoever does it. */
export const idle: Verb = () => {};
export const folds: Verb = (hand, player) => hand.act(player, 'fold');
export const checks: Verb = (hand, player) => hand.act(player, 'check');

/** For an action whose first amount is what the player added. */
export function adds(kind: ActionKind): Verb {
  return (hand, player, rest) => hand.act(player, kind, readAmount(rest, hand.notation));
}

/** For an action whose first amount is the player's whole bet on the street. */
export function totals(kind: ActionKind): Verb {
  return (hand, player, rest) => hand.actTo(player, kind, readAmount(rest, hand.notation));
}

export const calls = adds('call');
export const bets = adds('bet');
export const raises = adds('raise');
export const raisesTo = totals('raise');

/** For `raises 2 to 3`, where only the second amount, the street total, counts. */
export const raisesByAndTo: Verb = (hand, player, rest) =>
  hand.actTo(player, 'raise', amountAfter(rest, TO, hand.notation));

export const postsMissedBlinds: Verb = (hand, player, rest) =>
  postMissedBlinds(hand, player, readAmount(rest, hand.notation));

/** Without an amount, it only remarks on the line before. */
export const goesAllIn: Verb = (hand, player, rest) => {
  if (/\d/.test(rest)) goAllIn(hand, player, readAmount(rest, hand.notation));
};

export const takesBack: Verb = (hand, player, rest) => {
  player.returned += readAmount(rest, hand.notation);
};

export const shows: Verb = (hand, player, rest) => {
  if (rest.includes('[')) hand.show(player, bracketedCards(rest));
};

export const mucks: Verb = (hand, player, rest) => {
  if (rest.includes('[')) hand.reveal(player, bracketedCards(rest));
  player.mucked = true;
};

export const collects: Verb = (hand, player, rest) => {
  player.collected += readAmount(rest, hand.notation);
  // A hand that loses the main pot may be said to muck, and still win a side pot.
  player.mucked = false;
};

/** For a site that has one word for pots and prizes. A tournament's prizes are in money, and its pots in chips. */
export const wins: Verb = (hand, player, rest) => {
  const isMoney = /\p{Sc}|bounty|ticket|tournament/iu.test(rest) && !/chips| pot\b/i.test(rest);
  if (!(isMoney && hand.stakes === 'tournament')) collects(hand, player, rest);
};

/** Every way to say that a player posts one of `names`. */
export function posts(names: string): string {
  const starts = ['posts', 'posts the', 'posts a', 'posts an'];
  return starts.flatMap((start) => names.split('|').map((name) => `${start} ${name}`)).join('|');
}

export const SMALL_BLIND = posts('small blind|sb');
export const STRADDLE = `${posts('straddle')}|straddle|straddles`;

export const COMMON_VERBS: Vocabulary = {
  [`${posts('ante')}|ante|antes`]: adds('ante'),
  [SMALL_BLIND]: adds('small-blind'),
  [posts("big blind|bb|button blind|auto big blind|missed big blind|missing big blind|new player's blind")]:
    adds('big-blind'),
  [posts('missed blind|missed small blind|missing small blind|dead small blind')]: adds('dead'),
  [posts('dead|big blind + dead')]: postsMissedBlinds,
  [STRADDLE]: adds('straddle'),
  'folds|fold': folds,
  'checks|check': checks,
  'calls|call': calls,
  bets,
  raises,
  'raises to': raisesTo,
  'all-in|allin|is all-in|goes all-in|caps': goesAllIn,
  shows,
  "mucks|does not show|doesn't show|did not show": mucks,
  'collected|collects': collects,
  'sits out|sitting out|is sitting out|is disconnected|has joined|has left|waits for|will be allowed': idle,
};
