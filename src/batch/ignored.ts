// An ignored column may be part of the question, and the answer without it would be to another one.
import { closestMatch } from 'leven';
import { cardCount } from '../cards/parse.js';
import { gameNamed } from '../evaluator/games.js';
import { FLOP_BY_RANKS } from '../ranges/flop-by-ranks.js';
import { isBoardWord } from '../ranges/notation/board-words.js';
import { quote } from '../support/errors.js';
import { bareName } from '../support/options.js';
import { badRow, FIELD_BY_KEY, type Fields, fieldOfKey, OPTIONS } from './fields.js';

/** Words in their own right that are one letter from a field. */
const EVERYDAY_WORDS = /^(name|speed|deal|times|calls|pots|post|played|errors|bets|best|stack|payout|port|plot)$/;
/** Longer names that can only mean the field: `game_type`, `variant`, `num_random`. */
const LONGER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/game|variant/, 'game'],
  [/random/, 'random'],
  [/trials/, 'trials'],
  [/holecards/, 'holeCards'],
  [/^tripsbeat/, 'tripsBeatStraight'],
];
/** Everyday words that do belong to the question in a row with `stacks`. */
const BESIDE_STACKS: readonly (readonly [RegExp, string])[] = [
  [/^(payout|prizes?)$/, 'payouts'],
  [/^antes?$/, 'deadMoney'],
  [/^(post|blinds?)$/, 'posted'],
];
const RANGE = /^([AKQJT][2-9TJQKA][so]?|[2-9]{2}([so]|(?=\+))|\d+%)\+?($|[,:\s-])/;
/** Under a name such as `villain`, also `22` and `qq+`. */
const LOOSE_RANGE = /^([2-9tjqka]{2}[so]?\+?($|[,:-])|\d+%)/i;
const OPPONENT = /villain|^opp|range|^vs$|against/;
const COUNT_OF_OPPONENTS =
  /^(n|num|numberof)?(opponents|opps|villains)(count)?$|^(n|num|numberof)players$|^playercount$/;
const PLACES_OF_CARDS = 'use "board", "dead" or "player1" to "player10"';
const NUMBERED_SEAT = /^(?:p|hand|range|seat|villain|opp|opponent)(\d+)$/;

function hasLettersSwapped(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return at >= 0 && a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2) === b;
}

function nearField(key: string): string | undefined {
  const [, letters, number] = /^(.*?)(\d*)$/s.exec(key) as string[];
  if (EVERYDAY_WORDS.test(letters) || letters.length < 3) return undefined;
  const isSlipFor = (name: string): boolean =>
    hasLettersSwapped(letters, name) ||
    (letters[0] === name[0] && closestMatch(letters, [name], { maxDistance: name.length > 6 ? 2 : 1 }) !== undefined);
  if (number) return isSlipFor('player') ? `player${number}` : undefined;
  const near = [...FIELD_BY_KEY].find(([name]) => name !== 'id' && isSlipFor(name));
  return (near ?? LONGER_NAMES.find(([pattern]) => pattern.test(key)))?.[1];
}

const nearFields = new Map<string, string | undefined>();
const MOST_REMEMBERED_NAMES = 1000;

/** The field that the name of an ignored column or key nearly is. One that starts with `#` is a note. */
export function fieldNearName(name: string): string | undefined {
  if (!nearFields.has(name)) {
    if (nearFields.size === MOST_REMEMBERED_NAMES) nearFields.clear();
    nearFields.set(name, name.startsWith('#') || fieldOfKey(name) ? undefined : nearField(bareName(name)));
  }
  return nearFields.get(name);
}

/** Whether the field could have this value: `name` with `flip` is no slip for `game`. */
function suits(field: string, value: unknown): boolean {
  try {
    OPTIONS[field]?.read?.(String(value));
    return true;
  } catch {
    return false;
  }
}

/** Cards as text, or a flop such as `K72r`; in a list, or at any depth of an object, too. */
function holdsCards(name: string, value: unknown): boolean {
  if (Array.isArray(value)) {
    const areNumbered = /board|cards|community|flop|dead/i.test(name);
    return value.length > 0 && value.every((item) => (areNumbered && Number.isInteger(item)) || holdsCards(name, item));
  }
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).some(([key, inner]) => !key.startsWith('#') && holdsCards(key, inner));
  }
  if (typeof value !== 'string') return false;
  const isDuration = /time|duration|age|length|ago|wait|elapsed/i.test(name) && /^\d+[hsd]$/.test(value);
  return !isDuration && (cardCount(value) > 0 || (/^[a-z]/i.test(value) && FLOP_BY_RANKS.test(value)));
}

/** A range beside a lone player, or under the number of a seat that the row lacks. */
function holdsOpponent(key: string, text: string, players: number, isAlone: boolean): boolean {
  const isRange = LOOSE_RANGE.test(text) || isBoardWord(text);
  const seat = Number(NUMBERED_SEAT.exec(key)?.[1]) + (/^(villain|opp)/.test(key) ? 1 : 0);
  if (players > 0 && seat > players && isRange && !/^\d+%?$/.test(text)) return true;
  return isAlone && (RANGE.test(text) || (OPPONENT.test(key) && isRange));
}

/** `"type": "plo8"` and `"shortdeck": true`. */
function namesOtherGame(key: string, text: string): boolean {
  const isSet = /^(true|yes|1)$/i.test(text) && /^(is)?(shortdeck|sixplus|hilo|omahahilo|plo8)$/.test(key);
  return isSet || (/[a-z]{3}/i.test(text) && /^(type|mode|format|rules?|poker)$/.test(key) && isOtherGame(text));
}

function isOtherGame(text: string): boolean {
  return ![undefined, 'holdem'].includes(gameNamed(text)?.game.name);
}

/** The field that an ignored value more likely belongs to. */
function meantField(name: string, value: unknown, known: Fields['known'], isAlone: boolean): string | undefined {
  const key = bareName(name);
  const beside = known.has('stacks') && BESIDE_STACKS.find(([pattern]) => pattern.test(key));
  if (beside) return beside[1];
  if (key === 'stack' && Array.isArray(value)) return 'stacks';
  if (isAlone && COUNT_OF_OPPONENTS.test(key)) return 'random';
  return fieldNearName(name);
}

/**
 * Refuses a row whose ignored values look like part of its question. Seven cards to rank need no more cards, and only a
 * lone player can have an opponent lying beside it.
 */
export function checkIgnored({ known, ignored }: Fields, players: number): void {
  const isAlone = players === 1 && !known.has('random');
  const takesCards = cardCount(String(known.get('cards'))) < 7;
  for (const [name, value] of ignored) {
    if (name.startsWith('#')) continue;
    const refuse = (cause: string): never => {
      throw badRow(`${quote(name)} is not read${cause}; if it is your own, call it ${quote(`#${name}`)}`);
    };
    const [key, text] = [bareName(name), String(value)];
    const meant = meantField(name, value, known, isAlone);
    if (meant && !known.has(meant) && suits(meant, value)) refuse(`; if it means ${quote(meant)}, call it that`);
    if (players > 0 && !known.has('game') && namesOtherGame(key, text))
      refuse(', but names a game; give that as "game"');
    if (known.has('payouts') && /^other(s|stacks)$/.test(key)) refuse('; put those stacks at the end of "stacks"');
    const isSecondBoard = /^(boards|board2|secondboard)$/.test(key);
    const places = isSecondBoard ? 'give two boards as "boards", in JSON Lines' : PLACES_OF_CARDS;
    if (takesCards && holdsCards(name, value)) refuse(`, but holds cards; ${places}`);
    if (holdsOpponent(key, text, players, isAlone)) refuse(`, but holds a range; ${places}`);
  }
}
