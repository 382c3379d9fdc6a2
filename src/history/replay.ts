// One hand street by street, with the pot and each known hand's equity.
import { type Card, cardName, cardsText, MAX_PLAYERS } from '../cards/card.js';
import { equity } from '../equity/equity.js';
import type { Game } from '../evaluator/games.js';
import { BOARD_SIZES, STREET_NAMES, type Street, type StreetName } from '../rules/order-of-play.js';
import { checkCards } from './model/card-check.js';
import { type ActionKind, type HandRecord, isAllIn, type RecordedPlayer } from './model/record.js';
import { equitiesOn } from './score/all-in.js';
import { audit } from './score/audit.js';
import { balance, type Ledger, uncalledOf } from './score/ledger.js';
import { type HandScore, lineOf } from './score/lines.js';
import { scoreHand } from './score/score-hand.js';
import { markHeroes, ScoredHand, spellingsOf } from './score/scored-hand.js';

/** Fine enough for one decimal of a percentage. */
const SAMPLING_ERROR = 0.0005;

export interface ReplayAction {
  name: string;
  action: ActionKind | 'uncalled';
  /** What the player added or, of an uncalled bet, took back. */
  amount: number;
  /** Their whole bet on the street. */
  to: number;
  allIn: boolean;
  /** After the action. */
  pot: number;
}

export interface ReplayStreet {
  street: StreetName;
  /** One for each board that differs by now. */
  boards: string[][];
  /** Before the street's betting. */
  pot: number;
  actions: ReplayAction[];
  /** Of the known hands among those who stay to the end of the street's betting. Empty if more than ten stay. */
  equities: { name: string; cards: string[]; equity: number; stdError: number }[];
  /** How many of those who stay hold unknown cards, and count as random hands. */
  unknownHands: number;
}

/** The JSON of `runout replay`. */
export interface Replay extends HandScore {
  streets: ReplayStreet[];
}

export async function replayOf(record: HandRecord, heroes: readonly string[]): Promise<Replay> {
  const hand = new ScoredHand();
  scoreHand(record, hand, false);
  markHeroes(hand, spellingsOf(heroes));
  const holeCards = checkCards(record);
  const ledger = balance(record);
  const { game } = audit(record, ledger, holeCards);
  const lastStreet = Math.max(BOARD_SIZES.indexOf(record.boards[0]?.length ?? 0), record.actions.at(-1)?.street ?? 0);
  const steps = stepsOf(record, ledger, lastStreet);
  let pot = record.houseMoney / record.scale;
  const streets: ReplayStreet[] = [];
  for (let street = 0; street <= lastStreet; street++) {
    const boards = distinctBoards(record, street);
    const stayers = stayersOn(record, ledger, street);
    const known = stayers.filter(({ cards }) => cards.length === holeCards);
    const unknownHands = stayers.length - known.length;
    const values = await valueHands(game, record, street, known, unknownHands);
    streets.push({
      street: STREET_NAMES[street],
      boards: boards.map((board) => board.map(cardName)),
      pot,
      actions: steps[street],
      equities: values.map((value, at) => ({ name: known[at].name, cards: known[at].cards.map(cardName), ...value })),
      unknownHands,
    });
    pot = steps[street].at(-1)?.pot ?? pot;
  }
  return { ...lineOf(hand), streets };
}

function distinctBoards({ boards }: HandRecord, street: Street): Card[][] {
  const dealt = boards.map((board) => board.slice(0, BOARD_SIZES[street])).filter((board) => board.length > 0);
  return [...new Map(dealt.map((board) => [cardsText(board), board])).values()];
}

/** If the street ends the hand, the last player to fold is kept, so that there is something to compare. */
function stayersOn({ actions }: HandRecord, { players }: Ledger, street: Street): RecordedPlayer[] {
  const folded = actions
    .filter((action) => action.kind === 'fold' && action.street <= street)
    .map(({ player }) => player);
  const gone = [...new Set(folded)].slice(0, players.length - 2);
  return players.filter((player) => !gone.includes(player));
}

async function valueHands(
  game: Game,
  record: HandRecord,
  street: Street,
  known: readonly RecordedPlayer[],
  unknownHands: number,
): Promise<{ equity: number; stdError: number }[]> {
  const hands = known.map(({ cards }) => cards);
  const [board = [], ...otherBoards] = distinctBoards(record, street);
  if (hands.length === 0 || hands.length + unknownHands > MAX_PLAYERS || board.length !== BOARD_SIZES[street])
    return [];
  if (unknownHands === 0)
    return equitiesOn(game, hands, record.boards, street, []).map((share) => ({ equity: share, stdError: 0 }));
  if (otherBoards.length > 1 || otherBoards.some(({ length }) => length < board.length)) return [];
  const { players } = await equity({
    players: [...hands.map((hand) => cardsText(hand)), ...new Array(unknownHands).fill('random')],
    ...(otherBoards.length > 0 ? { boards: [board, ...otherBoards] } : { board }),
    game: game.name,
    tripsBeatStraight: game.ranking === 'shortdeck-trips',
    method: 'monte-carlo',
    error: SAMPLING_ERROR,
    threads: 1,
  });
  return players.slice(0, hands.length).map((player) => ({ equity: player.equity, stdError: player.stdError }));
}

/** For each street, its actions and the return of a bet that nobody called. */
function stepsOf({ actions, scale, houseMoney }: HandRecord, ledger: Ledger, lastStreet: Street): ReplayAction[][] {
  let pot = houseMoney;
  const step = (
    name: string,
    action: ReplayAction['action'],
    added: number,
    to: number,
    allIn = false,
  ): ReplayAction => {
    pot += added;
    return { name, action, amount: Math.abs(added) / scale, to: to / scale, allIn, pot: pot / scale };
  };
  return Array.from({ length: lastStreet + 1 }, (_, street) => {
    const steps = actions
      .filter((action) => action.street === street)
      .map((action) => step(action.player.name, action.kind, action.amount, action.streetBet, isAllIn(action)));
    for (const [at, player] of ledger.players.entries()) {
      const uncalled = uncalledOf(ledger, at);
      const last = actions.findLast((action) => action.player === player && action.amount > 0);
      if (uncalled > 0 && last?.street === street) {
        steps.push(step(player.name, 'uncalled', -uncalled, last.streetBet - uncalled));
      }
    }
    return steps;
  });
}
