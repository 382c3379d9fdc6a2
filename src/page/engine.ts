// The page's Web Worker, which does all the poker. A job answers one or more times, and the next of its kind ends it.
import { type Card, cardName } from '../cards/card.js';
import { tryCards } from '../cards/parse.js';
import type { BreakdownKind } from '../equity/breakdowns/kinds.js';
import { equity, equityWithEstimates } from '../equity/equity.js';
import type { EquityOptions } from '../equity/query/options.js';
import type { EquityResult } from '../equity/result-types.js';
import { type Game, gameOf } from '../evaluator/games.js';
import type { PushFoldResult } from '../push/options.js';
import { pushFold } from '../push/push-fold.js';
import { weightsByCombo } from '../ranges/hands.js';
import { loneHand } from '../ranges/notation/source.js';
import { parseRange } from '../ranges/range.js';
import { expressionOf, handsOf } from '../ranges/read.js';
import { breakdownView, type Study } from '../report/breakdowns.js';
import { moneySections } from '../report/decision.js';
import { errorText, handNameOf, methodText, shareText } from '../report/equity.js';
import { type NamedPart, partsOf } from '../report/range.js';
import { toHtml } from '../report/render/html.js';
import type { Section } from '../report/render/view.js';
import { type ErrorPlace, messageOf } from '../support/errors.js';
import {
  boardOf,
  equityCommand,
  equityOptionsOf,
  narrowed,
  pushCommand,
  pushOptionsOf,
  streetsOf,
} from './questions.js';
import type { Seat, Spot, Street } from './spot.js';

export interface Fault extends ErrorPlace {
  readonly message: string;
}

/** A seat's range, as far as it could be read. */
export interface Reading {
  fault?: Fault;
  /** Of a known hand. */
  cards?: string[];
  /** By `comboIndex`, for two-card games: the range as typed, and what the ticks and the known cards leave of it. */
  typed?: Float64Array;
  kept?: Float64Array;
  combos?: number;
  /** The board's last street, with the made hands and the draws of what the earlier streets left. */
  street?: Street;
  parts?: Record<string, NamedPart[]>;
  /** The share of those that this street's ticks leave. */
  share?: number;
}

interface Shown {
  readonly equity: number;
  readonly text: string;
  readonly error: string;
  readonly detail: string;
}

export interface Answers {
  readings: Reading[];
  equity: { players: Shown[]; method: string; decision: string; pots: string };
  study: string;
  push: PushFoldResult;
}

export interface Reply<Answer> {
  readonly answer?: Answer;
  readonly fault?: Fault;
  readonly command?: string;
  /** From 0 to 1. The last reply has 1. */
  readonly progress: number;
}

export interface Request {
  readonly kind: keyof Answers;
  readonly id: number;
  /** None only ends the job before. */
  readonly spot?: Spot;
}

type Send<Answer> = (reply: Reply<Answer>) => void;
type Job<Answer> = (spot: Spot, send: Send<Answer>, signal: AbortSignal) => Promise<Answer>;

/** A job that takes longer shows a sampled estimate meanwhile. */
const FIRST_ESTIMATE_MS = 40;
const FIRST_ESTIMATE_TRIALS = 5000;
const BETWEEN_REPLIES_MS = 150;
/** A breakdown is for its colours, so it need not wait for the error of an equity. */
const STUDY_ERROR = 0.001;

function faultOf(error: unknown): Fault {
  const { option, index, start, end } = error as ErrorPlace;
  return { message: messageOf(error), option, index, start, end };
}

/** A fault in the text is left to `readSeat`. */
function knownCards(game: Game, { text }: Seat): Card[] | undefined {
  try {
    return loneHand(game, text);
  } catch {
    return undefined;
  }
}

/** `dead` holds the other players' known hands too, so that a range is counted as it is played. */
function readSeat(seat: Seat, name: string, board: Card[], dead: Card[]): Reading {
  const game = gameOf({ game: name });
  const options = { game: name, board, dead };
  const streets = streetsOf(board);
  const weightsOf = (text: string): Float64Array | undefined =>
    game.playsExactlyTwo ? undefined : weightsByCombo(handsOf(game, expressionOf(game, text), board, 2));
  const reading: Reading = { street: streets.at(-1), cards: knownCards(game, seat)?.map(cardName) };
  if (seat.text.trim() === '') return reading;
  try {
    reading.typed = weightsOf(seat.text);
    const whole = parseRange(seat.text, options);
    const [earlierText, text] = [streets.slice(0, -1), streets].map((some) => narrowed(seat, some));
    try {
      const earlier = earlierText === narrowed(seat, []) ? whole : parseRange(earlierText, options);
      reading.parts = partsOf(earlier);
      const now = text === earlierText ? earlier : parseRange(text, options);
      Object.assign(reading, { combos: now.combos, kept: weightsOf(text), share: now.weight / earlier.weight });
    } catch (error) {
      // The place of this fault is not in the text that the box shows.
      reading.fault = { message: messageOf(error) };
    }
  } catch (error) {
    reading.fault = faultOf(error);
  }
  return reading;
}

/** A wide Omaha range takes a while to read, and a change leaves most seats as they were. */
let lastReadings = new Map<string, Reading>();

const readings: Job<Reading[]> = async (spot) => {
  const game = gameOf({ game: spot.game });
  const board = boardOf(spot);
  const known = spot.seats.map((seat) => knownCards(game, seat));
  const gone = [...[spot.dead, spot.secondBoard].map((text) => tryCards(text ?? '')), ...known].flat();
  const dead = game.deck.filter((card) => gone.includes(card) && !board.includes(card));
  // Where a known hand clashes, `equity` names the card and both of its places.
  const questions = spot.seats.map(
    (seat, at): Parameters<typeof readSeat> => [seat, spot.game, board, known[at] ? [] : dead],
  );
  const keys = questions.map((question) => JSON.stringify(question));
  const read = questions.map((question, at) => lastReadings.get(keys[at]) ?? readSeat(...question));
  lastReadings = new Map(keys.map((key, at) => [key, read[at]]));
  return read;
};

/** Passes a reply on only now and then, and does not even work the others out. */
function paced<Answer>(send: Send<Answer>): (reply: () => Reply<Answer>) => void {
  let due = performance.now() + FIRST_ESTIMATE_MS;
  return (reply) => {
    if (performance.now() < due) return;
    send(reply());
    due = performance.now() + BETWEEN_REPLIES_MS;
  };
}

/** Sends estimates until the result is there: a sampled job's own, or a quick sample beside an exact job. */
async function follow<Answer>(
  options: EquityOptions,
  show: (result: EquityResult) => Answer,
  send: Send<Answer>,
): Promise<Answer> {
  const sendSome = paced(send);
  let hasEstimate = false;
  const result = await equityWithEstimates(options, (fraction, estimate) =>
    sendSome(() => {
      const soFar = estimate();
      if (!soFar && !hasEstimate) {
        const sample = equity({ ...options, method: 'monte-carlo', trials: FIRST_ESTIMATE_TRIALS, error: undefined });
        // Whatever is wrong with the sample, the exact job says so itself.
        sample.then((rough) => send({ answer: show(rough), progress: 0 })).catch(() => {});
      }
      hasEstimate = true;
      return { answer: soFar && show(soFar), progress: fraction };
    }),
  );
  return show(result);
}

/** An error has a column without a title. In its figure's cell it can go below that, where the panel is narrow. */
function withErrorsBeside(block: Section['blocks'][number]): Section['blocks'][number] {
  if (!block || !('columns' in block)) return block;
  const isError = (at: number): boolean => block.columns[at]?.title === '';
  return {
    columns: block.columns.filter((_, at) => !isError(at)),
    rows: block.rows.map((row) =>
      row.flatMap((cell, at) => (isError(at) ? [] : [[cell, isError(at + 1) && row[at + 1]]])),
    ),
  };
}

/** The decision stands under its boxes. The tables of boards, pots and prizes need a wider place. */
function moneyMarkup(result: EquityResult, options: EquityOptions): { decision: string; pots: string } {
  const sections = moneySections(result, options).map((section) => ({
    ...section,
    blocks: section.blocks.map(withErrorsBeside),
  }));
  const decision = result.decision ? sections.splice(-1) : [];
  return { decision: String(toHtml(decision)), pots: String(toHtml(sections)) };
}

const equities: Job<Answers['equity']> = (spot, send, signal) => {
  const options = equityOptionsOf(spot);
  send({ command: equityCommand(options), progress: 0 });
  const [wins, ties] = options.boards ? ['scoops', 'splits'] : ['wins', 'ties'];
  const show = (result: EquityResult): Answers['equity'] => ({
    players: result.players.map((player) => ({
      equity: player.equity,
      text: shareText(result, player.equity),
      error: result.method === 'exact' ? '' : errorText(player.stdError),
      detail:
        handNameOf(result, player, options) ||
        `${wins} ${shareText(result, player.win, 1)}, ${ties} ${shareText(result, player.tie, 1)}`,
    })),
    method: methodText({ ...result, complete: true }),
    ...moneyMarkup(result, options),
  });
  return follow({ ...options, signal }, show, send);
};

/** The open seat's equity by hand, and after each next card. Where neither applies, by what it makes. */
const study: Job<string> = (spot, send, signal) => {
  const player = spot.open + 1;
  // Where a hand has a price to beat, the heat map changes colour there.
  const hasPrice = spot.decision === 'call' || (spot.decision === 'all-in' && spot.seats.length === 2);
  const decides = hasPrice && Number(spot.player || 1) === player;
  const options = equityOptionsOf(decides ? spot : { ...spot, decision: 'none' });
  const game = gameOf(options);
  const by: BreakdownKind[] = [];
  if (!game.playsExactlyTwo && !loneHand(game, spot.seats[spot.open].text)) by.push('hand');
  if (!options.boards && ['flop', 'turn'].includes(streetsOf(boardOf(spot)).at(-1) ?? '')) by.push('card');
  const show = (result: EquityResult): string => String(toHtml(breakdownView(result as Study)));
  return follow({ ...options, by: by.length > 0 ? by : 'category', player, error: STUDY_ERROR, signal }, show, send);
};

const push: Job<PushFoldResult> = (spot, send, signal) => {
  const options = pushOptionsOf(spot);
  send({ command: pushCommand(options), progress: 0 });
  const sendSome = paced(send);
  return pushFold({ ...options, signal, onProgress: ({ fraction }) => sendSome(() => ({ progress: fraction })) });
};

const JOBS: Record<keyof Answers, Job<unknown>> = { readings, equity: equities, study, push };
const running = new Map<keyof Answers, AbortController>();

self.onmessage = ({ data: { kind, id, spot } }: MessageEvent<Request>) => {
  const controller = new AbortController();
  running.get(kind)?.abort();
  running.set(kind, controller);
  const send: Send<unknown> = (reply) => controller.signal.aborted || postMessage({ id, reply });
  const finish = (reply: Omit<Reply<unknown>, 'progress'>): void => {
    send({ ...reply, progress: 1 });
    controller.abort();
  };
  // Later, so that a burst of changes that waited for this thread starts only its last job.
  setTimeout(async () => {
    if (!spot || controller.signal.aborted) return;
    try {
      finish({
        answer: await JOBS[kind](
          spot,
          (reply) => send({ ...reply, progress: Math.min(reply.progress, 0.99) }),
          controller.signal,
        ),
      });
    } catch (error) {
      finish({ fault: faultOf(error) });
    }
  });
};
