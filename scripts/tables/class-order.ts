// Writes the order behind top shares such as `15%`: the starting hands by their equity against three random hands.
//
// Every board is played, one for all that differ only by suits. On each, some trios of opponents are dealt at random,
// and every hand meets every trio that it shares no card with. That takes one pass, not one for each hand: the trios
// are counted by their best value, in all and for each card that they hold, so a hand subtracts those of its two cards.
//
// It takes half a minute. With --check --quick, only a hundredth of the boards are played, to test the table's seal.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  BOARD_SIZE,
  CARD_COUNT,
  type Card,
  CLASS_COUNT,
  classIndex,
  className,
  SUIT_COUNT,
} from '../../src/cards/card.js';
import { ranksInSuit, setOf } from '../../src/cards/card-set.js';
import { BoardValues } from '../../src/evaluator/board-values.js';
import { type Game, type GameOptions, gameOf, type RankingName } from '../../src/evaluator/games.js';
import { seededRandom } from '../../src/support/random.js';
import { moduleText, publish } from './module.js';

const GAMES: GameOptions[] = [{}, { game: 'shortdeck' }, { game: 'shortdeck', tripsBeatStraight: true }];
const FILE = 'tables/class-order.ts';
const SEAL = '// Seal: ';
const SEED = 1;
const TRIOS_IN_ALL = 10_000_000;
const PROBED_ONE_IN = 100;
const OPPONENTS = 3;
const VALUE_COUNT = 7463;
/** A row of counts has a column for each card, and then one for all trios. */
const ALL = CARD_COUNT;
const ROW = CARD_COUNT + 1;

/**
 * A share must go on meaning the same hands, whatever a sample makes of classes that are too close to call.
 * So the classes of each group here, which must lie within `CLOSE` of each other, keep this order.
 */
const TIE_BREAKS: Record<RankingName, readonly string[]> = {
  standard: ['AQo KJs', 'QTs A9s', 'A6o K4s', 'A4o K8o', 'Q4s J8o', 'J6s K6o', '95s 97o', 'T3s K2o'],
  shortdeck: ['KJs AKo', 'K8s 88'],
  'shortdeck-trips': ['T9o A6s'],
};
const CLOSE = 0.0005;

/** One board for all that differ only by suits, with their number. Its suits hold ever lower sets of ranks. */
function distinctBoards({ deck }: Game): { board: Card[]; weight: number }[] {
  const found: { board: Card[]; weight: number }[] = [];
  const board = Array<Card>(BOARD_SIZE).fill(0);
  const keep = (): void => {
    const cards = setOf(board);
    let weight = 24;
    for (let suit = 1, alike = 1; suit < SUIT_COUNT; suit++) {
      const step = ranksInSuit(cards, suit) - ranksInSuit(cards, suit - 1);
      if (step > 0) return;
      alike = step === 0 ? alike + 1 : 1;
      weight /= alike;
    }
    found.push({ board: [...board], weight });
  };
  const extend = (at: number, below: Card): void => {
    if (at === BOARD_SIZE) keep();
    else for (board[at] = deck[0]; board[at] < below; board[at]++) extend(at + 1, board[at]);
  };
  extend(0, CARD_COUNT);
  return found;
}

/** Adds up, by class, the pots that its hands win and the trios that they meet. */
class Showdowns {
  readonly won = new Float64Array(CLASS_COUNT);
  readonly met = new Float64Array(CLASS_COUNT);
  readonly #random = seededRandom(SEED);
  /** By two cards, in either order: the place of their value among those of this board. */
  readonly #grades = new Uint16Array(ROW * ROW);
  readonly #gradeOfValue = new Uint16Array(VALUE_COUNT);
  /** By grade and column: the pots that a hand of that grade wins from the trios. The last row counts the trios. */
  readonly #pots = new Float64Array(ROW * 256);
  #gradeCount = 0;

  play(game: Game, board: readonly Card[], weight: number, trios: number): void {
    const live = game.deck.filter((card) => !board.includes(card));
    this.#gradeHands(new BoardValues(game, board), live);
    const pots = this.#pots;
    const last = this.#gradeCount * ROW;
    pots.fill(0, 0, last + ROW);
    for (let trio = 0; trio < trios; trio++) this.#dealTrio(live, weight);
    for (let at = ROW; at < last + ROW; at++) pots[at] += pots[at - ROW];
    for (let second = 1; second < live.length; second++) {
      for (let first = 0; first < second; first++) {
        const a = live[first];
        const b = live[second];
        const row = this.#grades[a * ROW + b] * ROW;
        this.won[classIndex(a, b)] += weight * (pots[row + ALL] - pots[row + a] - pots[row + b]);
        this.met[classIndex(a, b)] += weight * (pots[last + ALL] - pots[last + a] - pots[last + b]);
      }
    }
  }

  #gradeHands(values: BoardValues, live: readonly Card[]): void {
    const grades = this.#grades.fill(0);
    const gradeOfValue = this.#gradeOfValue.fill(0);
    const singles = live.map((card) => setOf([card]));
    const seen: number[] = [];
    for (let second = 1; second < live.length; second++) {
      for (let first = 0; first < second; first++) {
        const value = values.of(singles[first] + singles[second]);
        grades[live[first] * ROW + live[second]] = grades[live[second] * ROW + live[first]] = value;
        if (gradeOfValue[value]++ === 0) seen.push(value);
      }
    }
    for (const [grade, value] of Uint16Array.from(seen).sort().entries()) gradeOfValue[value] = grade;
    for (let at = 0; at < grades.length; at++) grades[at] = gradeOfValue[grades[at]];
    this.#gradeCount = seen.length;
  }

  /** Writes into `#pots` what each grade wins more than the one below it. */
  #dealTrio(live: Card[], weight: number): void {
    const [grades, pots] = [this.#grades, this.#pots];
    let best = 0;
    let holders = 0;
    for (let at = 0; at < 2 * OPPONENTS; at++) {
      const drawn = at + Math.floor(this.#random() * (live.length - at));
      const card = live[drawn];
      live[drawn] = live[at];
      live[at] = card;
      const grade = at % 2 === 1 ? grades[live[at - 1] * ROW + card] : -1;
      if (grade > best) holders = 0;
      if (grade >= best) holders++;
      best = Math.max(best, grade);
    }
    const tied = 1 / (holders + 1);
    for (let at = 0; at <= 2 * OPPONENTS; at++) {
      const column = at < 2 * OPPONENTS ? live[at] : ALL;
      pots[best * ROW + column] += tied;
      pots[(best + 1) * ROW + column] += 1 - tied;
      // A hand with both its cards in the trio subtracts it twice, so it gets it back once.
      for (let other = 0; other < at && column !== ALL; other++) {
        const grade = grades[live[other] * ROW + column];
        this.won[classIndex(live[other], column)] += grade > best ? weight : grade === best ? weight * tied : 0;
        this.met[classIndex(live[other], column)] += weight;
      }
    }
  }
}

/** By the name of each class in the deck. */
function equitiesIn(game: Game, oneBoardIn: number): Map<string, number> {
  const boards = distinctBoards(game);
  const trios = Math.ceil(TRIOS_IN_ALL / boards.length);
  const showdowns = new Showdowns();
  for (let at = 0; at < boards.length; at += oneBoardIn)
    showdowns.play(game, boards[at].board, boards[at].weight, trios);
  const { won, met } = showdowns;
  return new Map([...met.keys()].filter((at) => met[at] > 0).map((at) => [className(at), won[at] / met[at]]));
}

function orderOf(equities: ReadonlyMap<string, number>, tieBreaks: readonly string[]): string[] {
  const equityOf = (name: string): number => equities.get(name) as number;
  const order = [...equities.keys()].sort((a, b) => equityOf(b) - equityOf(a));
  for (const group of tieBreaks.map((names) => names.split(' '))) {
    const own = group.map(equityOf);
    if (!(Math.max(...own) - Math.min(...own) < CLOSE)) throw new Error(`${group} are not close: ${own}`);
    const places = group.map((name) => order.indexOf(name)).sort((a, b) => a - b);
    for (const [at, place] of places.entries()) order[place] = group[at];
  }
  return order;
}

function tableText(): string {
  const orders: Record<string, string> = {};
  const equities: Record<string, string> = {};
  for (const game of GAMES.map(gameOf)) {
    const found = equitiesIn(game, 1);
    const order = orderOf(found, TIE_BREAKS[game.ranking]);
    orders[game.ranking] = order.join(' ');
    equities[game.ranking] = order.map((name) => found.get(name)?.toFixed(5)).join(' ');
  }
  const text = moduleText('tables:order', orders, 'export const CLASS_ORDER =');
  return `${text}\nexport const CLASS_EQUITIES = ${JSON.stringify(equities, null, 2)};\n`;
}

/** The seal is a digest of the table and of what a few boards give, so it breaks when either of the two changes. */
function sealed(table: string): string {
  const probe = GAMES.map((options) => [...equitiesIn(gameOf(options), PROBED_ONE_IN)]);
  const digest = createHash('sha256').update(JSON.stringify([table, probe, TIE_BREAKS]));
  return `${table}${SEAL}${digest.digest('hex')}\n`;
}

const isQuick = ['--check', '--quick'].every((flag) => process.argv.includes(flag));
publish(FILE, sealed(isQuick ? readFileSync(FILE, 'utf8').split(SEAL)[0] : tableText()));
