// Divides the rows of a PokerNow log into hands, and gives each what only the whole log shows.
import { deedOf, ENDING_ROW, isPlay, ownCardsIn, type Person, STARTING_ROW, shownCardsIn } from './entries.js';
import type { Row } from './rows.js';

/** The first line of each hand's text, as JSON. Its entries follow, one a line. */
export interface Context {
  time: string;
  bigBlind: number | null;
  /** Every name and id under which the downloader is known. */
  heroes: Partial<Person>[];
}

export interface LoggedHand {
  text: string;
  line: number;
}

const BLIND = /^posts a (small|big) blind of ([\d.]+)( and go all in)?/;
const BLIND_CHANGE = /^The game's (small|big) blind was changed from [\d.]+ to (\d+(?:\.\d+)?)/;

/** `named` are those whom the user calls the hero. */
export function handsOf(rows: readonly Row[], named: readonly string[]): LoggedHand[] {
  const hands = divide(rows);
  const heroes = findHeroes(hands, named);
  const blinds = new Blinds();
  return hands.flatMap((own) => {
    const entries = own.map(({ entry }) => entry);
    const context: Context = { time: own[0].time, bigBlind: blinds.bigBlindOf(entries), heroes };
    // Before the first hand, players only come and go.
    const isHand = entries.some((entry) => STARTING_ROW.test(entry) || ENDING_ROW.test(entry) || isPlay(entry));
    return isHand ? [{ text: `${JSON.stringify(context)}\n${entries.join('\n')}\n`, line: own[0].line }] : [];
  });
}

/** Shows and side bets after the ending row still belong to the hand. Play does not: its hand has lost its start. */
function divide(rows: readonly Row[]): Row[][] {
  const hands: Row[][] = [];
  let hasEnded = false;
  for (const row of rows) {
    if (hands.length === 0 || STARTING_ROW.test(row.entry) || (hasEnded && isPlay(row.entry))) {
      hands.push([]);
      hasEnded = false;
    }
    hands[hands.length - 1].push(row);
    hasEnded ||= ENDING_ROW.test(row.entry);
  }
  return hands;
}

/** `Your hand is` names nobody, but a card is dealt once: whoever shows one of those cards downloaded the log. */
function findHeroes(hands: readonly Row[][], named: readonly string[]): Partial<Person>[] {
  const heroes = new Map<string, Person>();
  const others = new Set<string>();
  for (const rows of hands) {
    const own = rows.map(({ entry }) => ownCardsIn(entry)).find(Boolean);
    if (!own || own.includes('?') || !STARTING_ROW.test(rows[0].entry)) continue;
    const ownCards = own.split(',').map((card) => card.trim());
    for (const { entry } of rows) {
      const deed = entry.includes('" shows ') && deedOf(entry);
      if (!deed) continue;
      const { name, id, words } = deed;
      const shown = shownCardsIn(words)?.split(',');
      if (shown?.every((card) => ownCards.includes(card.trim()))) heroes.set(`${name} @ ${id}`, { name, id });
      else if (shown) others.add(name);
    }
  }
  return heroes.size > 0 ? [...heroes.values()] : named.filter((name) => !others.has(name)).map((name) => ({ name }));
}

/** No hand states its stakes, and a big blind may be short or, in a bomb pot, missing. */
class Blinds {
  private small = 0;
  private big = 0;

  bigBlindOf(hand: readonly string[]): number | null {
    const entries = hand.filter((entry) => entry.includes(' blind '));
    for (const entry of entries) {
      const [, blind, amount, isShort] = BLIND.exec(deedOf(entry)?.words ?? '') ?? [];
      const posted = Number(amount);
      if (blind === 'big') this.big = isShort ? Math.max(this.big, posted) : posted;
      else if (blind && !isShort && posted !== this.small) [this.small, this.big] = [posted, 2 * posted];
    }
    const { big } = this;
    // A change is logged during or after one hand, and holds from the next.
    for (const entry of entries) {
      const [, blind, amount] = BLIND_CHANGE.exec(entry) ?? [];
      if (blind) this[blind as 'small' | 'big'] = Number(amount);
    }
    return big || null;
  }
}
