// Lines of the form "name, verb, the rest", which is how sites tell what a player did, and the verbs that all share.
import type { HandBuilder } from '../../model/builder.js';
import type { ActionKind, RecordedPlayer } from '../../model/record.js';
import { MAX_NAME_LENGTH } from '../../model/record.js';
import { goAllIn, postMissedBlinds } from './betting.js';
import { COLON, type Cursor, codes, LETTER_A, Phrases, pastSpaces, SPACE, words } from './cursor.js';
import { bracketedCards, hasCards, playerAt } from './dealing.js';

/** `line` stands just after the verb's words. */
export type Verb = (hand: HandBuilder, player: RecordedPlayer, line: Cursor) => void;

/** A key may hold several phrases, as in `bets|bets chip info`. They are in ASCII, and letter case is ignored. */
export type Vocabulary = Record<string, Verb>;

export interface Sentence {
  name: string;
  /** Undefined if nobody of that name is seated. */
  player: RecordedPlayer | undefined;
  verb: Verb;
}

const PROSE = /^ [a-z]{2}/;

export class Verbs {
  private readonly phrases: Phrases<Verb>;
  private readonly usesColon: boolean;

  /** Later phrases replace earlier ones. Where the site puts no colon after a name, one marks the chat. */
  constructor(vocabulary: Vocabulary, { usesColon = false } = {}) {
    this.usesColon = usesColon;
    this.phrases = new Phrases(vocabulary);
  }

  /** What a seated player does in `line`. Names can hold verbs too, so the longest name wins. */
  find(hand: HandBuilder, line: Cursor): (Sentence & { player: RecordedPlayer }) | undefined {
    const { start } = line;
    for (let player = playerAt(hand, line, start); player; player = playerAt(hand, line, start, player.name.length)) {
      const verb = this.verbAt(line, start + player.name.length);
      if (verb) return { name: player.name, player, verb };
    }
    return undefined;
  }

  /** For a line that no seated player starts: the name is what stands before the first verb. */
  findStranger(line: Cursor): Sentence | undefined {
    const { start } = line;
    const mark = this.usesColon ? COLON : SPACE;
    for (let at = line.find(mark, start + 1); at > 0 && at <= start + MAX_NAME_LENGTH; at = line.find(mark, at + 1)) {
      const name = line.slice(start, at).trimEnd();
      const verb = this.verbAt(line, start + name.length);
      if (verb) return { name, player: undefined, verb };
    }
    return undefined;
  }

  private verbAt(line: Cursor, endOfName: number): Verb | undefined {
    let at = codes[endOfName] === SPACE ? endOfName + 1 : endOfName;
    const hasColon = this.usesColon && codes[at] === COLON;
    if (hasColon) at++;
    if (at === endOfName) return undefined;
    line.at = pastSpaces(at);
    const verb = line.take(this.phrases);
    // Without the site's colon, `Ann folds joins the table` tells of somebody else.
    const mayBeProse = verb && this.usesColon && !hasColon && codes[line.at + 1] >= LETTER_A;
    return mayBeProse && PROSE.test(line.rest()) ? undefined : verb;
  }
}

export const TO = words('to');

/** For what has no bearing on the pot, whoever does it. */
export const idle: Verb = () => {};
export const folds: Verb = (hand, player) => hand.act(player, 'fold');
export const checks: Verb = (hand, player) => hand.act(player, 'check');

/** For an action whose first amount is what the player added. */
export function adds(kind: ActionKind): Verb {
  return (hand, player, line) => hand.act(player, kind, line.amount(hand.notation));
}

/** For an action whose first amount is the player's whole bet on the street. */
export function totals(kind: ActionKind): Verb {
  return (hand, player, line) => hand.actTo(player, kind, line.amount(hand.notation));
}

export const calls = adds('call');
export const bets = adds('bet');
export const raises = adds('raise');
export const raisesTo = totals('raise');

/** For `raises 2 to 3`, where only the second amount, the street total, counts. */
export const raisesByAndTo: Verb = (hand, player, line) =>
  line.seek(TO) ? raisesTo(hand, player, line) : line.rejectAmount();

export const postsMissedBlinds: Verb = (hand, player, line) =>
  postMissedBlinds(hand, player, line.amount(hand.notation));

/** Without an amount, it only remarks on the line before. */
export const goesAllIn: Verb = (hand, player, line) => {
  if (/\d/.test(line.rest())) goAllIn(hand, player, line.amount(hand.notation));
};

export const takesBack: Verb = (hand, player, line) => {
  player.returned += line.amount(hand.notation);
};

export const shows: Verb = (hand, player, line) => {
  if (hasCards(line)) hand.show(player, bracketedCards(line));
};

export const mucks: Verb = (hand, player, line) => {
  if (hasCards(line)) hand.reveal(player, bracketedCards(line));
  player.mucked = true;
};

export const collects: Verb = (hand, player, line) => {
  player.collected += line.amount(hand.notation);
  // A hand that loses the main pot may be said to muck, and still win a side pot.
  player.mucked = false;
};

/** For a site that has one word for pots and prizes. A tournament's prizes are in money, and its pots in chips. */
export const wins: Verb = (hand, player, line) => {
  const rest = line.rest();
  const isMoney = /\p{Sc}|bounty|ticket|tournament/iu.test(rest) && !/chips| pot\b/i.test(rest);
  if (!(isMoney && hand.stakes === 'tournament')) collects(hand, player, line);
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
