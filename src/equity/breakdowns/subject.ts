import { CARD_COUNT } from '../../cards/card.js';
import type { CardSet } from '../../cards/card-set.js';
import { indexed, isRandom } from '../../engines/core/holding.js';
import { freeCards, type Job } from '../../engines/core/job.js';
import { sortsHands } from '../query/breakdown-check.js';
import type { Query } from '../query/query.js';
import type { Settings } from '../query/request.js';
import { flopCellsOf, textureGroups } from './flop-cells.js';
import { handCellsOf } from './hand-cells.js';

/** Every choice of `count` out of the first `among` of `cards`, each joined to `chosen`. */
function listChoices(cards: readonly CardSet[], count: number, among: number, chosen: CardSet, list: CardSet[]): void {
  if (count === 0) list.push(chosen);
  else for (let at = count - 1; at < among; at++) listChoices(cards, count - 1, at, chosen + cards[at], list);
}

function withListedPlayer(job: Job, player: number): Job {
  if (!isRandom(job.players[player])) return job;
  const cards = freeCards(job);
  const list: CardSet[] = [];
  listChoices(cards, job.holeCards, cards.length, 0, list);
  const everyHand = { hands: new Float64Array(list), weights: new Float64Array(list.length).fill(1) };
  return { ...job, players: job.players.with(player, everyHand) };
}

/** The job, set to fill the cells that the breakdowns need. */
export function withSubject(plain: Job, query: Query, { by, player }: Settings): Job {
  const isListed = plain.holeCards === 2 || by.some((kind) => sortsHands(kind, query));
  const job = isListed ? withListedPlayer(plain, player) : plain;
  const hands = handCellsOf(indexed(job.players[player]), query, by);
  const flopCells = by.includes('flop') ? flopCellsOf(plain) : undefined;
  const creditsFlopped = by.includes('made') && query.board.length === 0;
  const subject = {
    ...hands,
    player,
    creditsNext: by.includes('card') || by.includes('flop') || creditsFlopped,
    creditsCategory: by.includes('category'),
    creditsFlopped,
    nextCells: flopCells?.flops.length ?? CARD_COUNT,
    flopCells,
    groups: flopCells ? [...hands.groups, ...textureGroups(job, flopCells, hands.handCells)] : hands.groups,
  };
  return { ...job, subject };
}
