// Reads a spot as people type it, `AK vs QQ+, AKs on Qh7h2c`, for the command, `batch` and the page.
import { BOARD_SIZE } from '../../cards/card.js';
import { cardCount } from '../../cards/parse.js';
import { FLOP_SIZE, type Game, gameOf } from '../../evaluator/games.js';
import { FLOP_BY_RANKS } from '../../ranges/flop-by-ranks.js';
import { isBoardWord } from '../../ranges/notation/board-words.js';
import { isCardOrUnknown, withSuitsInPlace } from '../../ranges/notation/source.js';
import { readRange } from '../../ranges/read.js';
import { quote, RunoutError } from '../../support/errors.js';

/** What is known beside the words, from flags or other columns. */
export interface SpotSettings {
  board?: string;
  game?: string;
  random?: number;
}

export interface TypedSpot {
  players: string[];
  board: string | undefined;
}

/** Whether a word such as `@my vs file.txt` is the name of a file, and so to be left whole. */
type FileTest = (word: string) => boolean;

const NO_FILES: FileTest = () => false;

const KEYWORD = /(?<!\S)(vs?\.?|versus|on)(?!\S)/i;
/** Spaces, unless they lie beside a mark that joins the parts of one term. */
const GAP = /(?<![\s:=@!([{])\s+(?![\s:=@!)\]}])/;
/** `QQ ds` and `AK (50%)`: these belong to the word before, whose range then says how to write them. */
const NO_PLAYER = /^(\$?[ds]s|[([][\d.]+%[)\]]),?$/i;
const BRACKETS = /[([{]|[)\]}]/g;
const OMAHA_HAND = /(?<![\w♠-♧])(?:(?:10|[2-9tjqka])[cdhs♠-♧]\ufe0f?){4,6}(?![\w♠-♧])/i;
const ANY_HAND = /^\s*(random|any( (two|2)( cards)?)?),?\s*$/i;

function badPlayers(message: string): RunoutError {
  return new RunoutError('BAD_PLAYERS', message, { option: 'players' });
}

/** Also of `AKhh`. 0 if the text holds anything but cards. */
function cardsInHand(text: string): number {
  return cardCount(withSuitsInPlace(text));
}

function holdsOmahaHand(text: string): boolean {
  return OMAHA_HAND.test(text) || (!cardCount(text) && cardsInHand(text) > FLOP_SIZE);
}

function joinWhere(words: readonly string[], belongTogether: (left: string, right: string) => boolean): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    joined.push(last !== undefined && belongTogether(last, word) ? `${joined.pop()} ${word}` : word);
  }
  return joined;
}

function hasOpenBracket(text: string): boolean {
  return (text.match(BRACKETS) ?? []).reduce((depth, mark) => depth + ('([{'.includes(mark) ? 1 : -1), 0) > 0;
}

/** The words of a line. What is in brackets stays together. */
function wordsOf(line: string): string[] {
  return line.trim() === '' ? [] : joinWhere(line.trim().split(GAP), hasOpenBracket);
}

function lastWordOf(text: string): string {
  return text.slice(text.lastIndexOf(' ') + 1);
}

/** Single cards, to which the next one belongs. A comma ends the hand `Ah Kh,` but not `Ah, Kh,`. */
function continuesHand(text: string): boolean {
  const cards = text.split(' ');
  return cards.every(isCardOrUnknown) && (!text.endsWith(',') || cards[0].endsWith(','));
}

/** `Ah Kh`, `top 10%`, `10 %`, `any two cards` and `15% & top-pair` each become one word. */
function joinPhrases(words: readonly string[], isFile: FileTest): string[] {
  return joinWhere(words, (left, right) => {
    const last = lastWordOf(left);
    if (isCardOrUnknown(right) && continuesHand(left)) return true;
    if (/(^|[,&!(])top$|&$/i.test(last) && !isFile(left)) return true;
    const isAnyTwo = /\bany$/i.test(last) && /^(two|2),?$/i.test(right);
    const isTwoCards = /^(two|2)$/i.test(last) && /^cards,?$/i.test(right);
    return /^[&%]/.test(right) || isAnyTwo || isTwoCards || NO_PLAYER.test(right) || isBoardWord(`${last}-${right}`);
  });
}

/** A range would read these one by one. Cards in square brackets are one hand. */
function termsOf(text: string): string[] {
  return text.match(/\[[^\]]*\]|[^\s,;[]+/g) ?? [];
}

function isSpacedHand(text: string): boolean {
  return cardCount(text) > 1 && text.trim().includes(' ') && termsOf(text).some((term) => cardCount(term) === 1);
}

/** Two or more whole hands in one word, as in `AhKh,QsQd`. */
function listsHands(text: string): boolean {
  const terms = termsOf(text);
  return terms.length > 1 && terms.every((term) => cardsInHand(term) > 1);
}

/** The words on each side of `vs`, and those after `on`. A keyword may stand inside a word that was in quotes. */
function splitAtKeywords(words: readonly string[], isFile: FileTest): { sides: string[][]; board: string[] } {
  const sides: string[][] = [[]];
  const board: string[] = [];
  const hasVs = words.some((word) => !isFile(word) && /(?<!\S)(vs?\.?|versus)(?!\S)/i.test(word));
  let open = sides[0];
  let keyword: string | undefined;
  const checkFilled = (word: string | undefined, place: string): void => {
    if (word && open.length === 0)
      throw badPlayers(`nothing stands ${place} ${quote(word)}; write as in AK vs QQ on Qh7h2c`);
  };
  for (const word of words) {
    const parts = isFile(word) ? [word] : word.split(KEYWORD);
    for (const [at, part] of parts.entries()) {
      if (parts.length === 1) open.push(part);
      else if (at % 2 === 0) open.push(...(hasVs ? wordsOf(part) : [part.trim()].filter(Boolean)));
      else {
        checkFilled(part, 'before');
        keyword = part;
        open = /^on$/i.test(part) ? board : [];
        if (open !== board) sides.push(open);
      }
    }
  }
  checkFilled(keyword, 'after');
  return { sides, board };
}

function oneBoard(afterOn: readonly string[], given: string | undefined): string | undefined {
  if (afterOn.length === 0) return given;
  if (given === undefined) return afterOn.join(' ');
  const message = 'there are two boards; give either "on" or `board`, or to play both, give them as `boards`';
  throw new RunoutError('BAD_BOARD', message, { option: 'board' });
}

/** Beside `vs`, the words of a side are one range, unless each is a whole hand. */
function playersOfSide(words: readonly string[], isOmaha: boolean, isFile: FileTest): readonly string[] {
  const isWhole = (word: string): boolean =>
    (cardsInHand(word) > (isOmaha ? FLOP_SIZE : 1) && !listsHands(word)) || word.includes('??') || ANY_HAND.test(word);
  const last = words[words.length - 1];
  // `gameOfSpot` says what to do with a board that lacks its `on`.
  const endsInBoard = !isOmaha && cardCount(last) >= FLOP_SIZE && !listsHands(last);
  if (words.length === 1 || words.every(isWhole) || endsInBoard) return words;
  const repeats = words.length === 2 && words[0] === words[1];
  if (!repeats && !words.some(isWhole)) {
    return [words.map((word) => (isFile(word) ? `@"${word.slice(1)}"` : word)).join(' ')];
  }
  const remedy = `write ${quote(words.join(','))} for one range, or ${quote(words.join(' vs '))} for a player each`;
  throw badPlayers(`${quote(words.join(' '))} could be one player or several; ${remedy}`);
}

/** Tells the players and the board apart. A line is split at its spaces; a list is as a shell has split it. */
export function splitSpot(typed: string | readonly string[], given: SpotSettings, isFile = NO_FILES): TypedSpot {
  const { sides, board } = splitAtKeywords(typeof typed === 'string' ? wordsOf(typed) : typed, isFile);
  const apart = sides.map((side) => joinPhrases(side, isFile));
  // A hand written as `Ah Kh` is a whole player, as it cannot stand in a range.
  const sharesComma = (left: string, right: string): boolean =>
    ((left.endsWith(',') && !isFile(left)) || right.startsWith(',')) && !isSpacedHand(left) && !isSpacedHand(right);
  const joined = apart.map((side) => joinWhere(side, sharesComma));
  let players = joined.flat();
  if (sides.length > 1) {
    const isOmaha = gameOf({ game: given.game ?? impliedGame(players) }).playsExactlyTwo;
    players = joined.flatMap((side) => playersOfSide(side, isOmaha, isFile));
  } else if (players.length === 1 && (!given.random || apart[0].every((word) => word === ',' || cardCount(word) > 1))) {
    // With nobody else to play against, commas list players, as they do in a sentence.
    players = apart[0].filter((word) => word !== ',');
  }
  if (players.length === 1 && given.random === undefined && listsHands(players[0])) {
    const remedy = `write ${termsOf(players[0]).join(' vs ')}, or add \`random\` 1 to play them as one range against a random hand`;
    throw badPlayers(`${quote(players[0])} could be one player or several; ${remedy}`);
  }
  return { players, board: oneBoard(board, given.board) };
}

/** In Omaha, `AAxx Ks9h4h` would add the board to the range, as one more term. */
function checkLastTerm(words: readonly string[]): void {
  const [before, last] = words.slice(-2);
  if (last === undefined || /[,;&!]$/.test(before) || cardCount(before) > 0 || listsHands(last)) return;
  if (cardCount(last) < FLOP_SIZE || cardCount(last) > BOARD_SIZE) return;
  const remedy = `give it as \`board\` ${last.replace(/[\s,]/g, '')}, or put a comma before it`;
  throw new RunoutError('BAD_RANGE', `${quote(last)} could be the board or part of the range; ${remedy}`);
}

/** `15% on Qh7h2c`: the words of one range, and its board. Without a board after it, `on` is a pattern of Omaha's. */
export function splitOffBoard(words: readonly string[], given: string | undefined, isFile: FileTest): TypedSpot {
  const [, after = ''] = words.join(' ').split(/\son\s/i);
  if (cardCount(after) < FLOP_SIZE && !FLOP_BY_RANKS.test(after)) {
    if (given === undefined) checkLastTerm(words);
    return { players: [...words], board: given };
  }
  const { sides, board } = splitAtKeywords(words, isFile);
  if (sides.length === 1) return { players: sides[0], board: oneBoard(board, given) };
  throw new RunoutError('BAD_RANGE', 'this command shows one range; for "vs", leave out "range"');
}

/** `AhKh Qs Qd on Qh7h2c2d`: hands to rank, and their board. */
export function splitHands(words: readonly string[], given: string | undefined): TypedSpot {
  const { sides, board } = splitAtKeywords(words, NO_FILES);
  const isOneHand = (left: string, right: string): boolean => cardCount(right) === 1 && continuesHand(left);
  return {
    players: sides.flatMap((side) => joinWhere(side, isOneHand)).map(withSuitsInPlace),
    board: oneBoard(board, given),
  };
}

function impliedGame(players: readonly string[]): string {
  return players.some(holdsOmahaHand) ? 'omaha' : 'holdem';
}

/** For hands to rank. With a board, four to six cards are an Omaha hand; without, they are the whole hand. */
export function gameOfHands(hands: readonly string[], board: string | undefined): string {
  const listed = board && hands.find(listsHands);
  if (listed) {
    const terms = termsOf(listed);
    throw badPlayers(
      `${quote(listed)} could be one hand or several; write ${terms.join(' ')} without quotes, or ${terms.join('')} for Omaha`,
    );
  }
  const { holeCards } = gameOf({ game: 'omaha' });
  return board && hands.some((hand) => holeCards.includes(cardCount(hand))) ? 'omaha' : 'holdem';
}

function isHoldemRange(text: string): boolean {
  try {
    readRange(gameOf(), text).handsAt([], 2);
    return !holdsOmahaHand(text);
  } catch (error) {
    if (error instanceof RunoutError) return false;
    throw error;
  }
}

/** Whether a player is more likely the board. In Omaha a few cards are a range too, so their neighbours decide. */
function looksLikeBoard(players: readonly string[], at: number, game: Game, isImplied: boolean): boolean {
  const isLast = at > 0 && at === players.length - 1;
  if (FLOP_BY_RANKS.test(players[at])) return isLast || !game.playsExactlyTwo;
  const count = cardCount(players[at]);
  if (count < FLOP_SIZE || count > BOARD_SIZE || listsHands(players[at])) return false;
  if (!game.playsExactlyTwo) return count === FLOP_SIZE || players.length > 1;
  const others = players.filter((_, other) => other !== at);
  const named = others.filter((player) => !ANY_HAND.test(player));
  // `JJ+ AQs Td8d3c2s`: nothing but these cards says that the game is Omaha.
  if (isImplied && named.length >= (isLast ? 1 : 2) && others.every(isHoldemRange)) return true;
  if (!isLast || at < 2) return false;
  const sizes = others.map(cardCount);
  return (
    count === FLOP_SIZE || (!sizes.includes(count) && sizes.some((size) => size === 2 || game.holeCards.includes(size)))
  );
}

/**
 * The game that was given, else the one that the players imply: four to six cards written together mean Omaha.
 * Refuses a player who is more likely the board, or the cards of two players.
 */
export function gameOfSpot({ players, board }: TypedSpot, given: string | undefined): string {
  const name = given ?? impliedGame(players);
  const game = gameOf({ game: name });
  for (const [index, player] of players.entries()) {
    const place = { option: 'players', index };
    if (board === undefined && looksLikeBoard(players, index, game, given === undefined)) {
      const asBoard = `if it is the board, give it as \`board\` ${player.replace(/[\s,]/g, '')}`;
      const asHand = game.playsExactlyTwo && given === undefined ? '; if it is an Omaha hand, give `game` omaha' : '';
      throw new RunoutError('BAD_HAND', `${quote(player)} is no hand like the others; ${asBoard}${asHand}`, place);
    }
    if (isSpacedHand(player) && !game.holeCards.includes(cardCount(player))) {
      const cause = `${quote(player)} is ${cardCount(player)} cards, and a hand in ${game.label} has ${game.holeCards.join(' or ')}`;
      throw new RunoutError('BAD_HAND', `${cause}; write each hand's cards together`, place);
    }
  }
  return name;
}

/** The `players`, `board` and `game` of a typed spot, as `equity` takes them. */
export function parseSpot(typed: string | readonly string[], given: SpotSettings = {}): TypedSpot & { game: string } {
  const spot = splitSpot(typed, given);
  return { ...spot, game: gameOfSpot(spot, given.game) };
}
