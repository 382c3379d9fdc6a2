// Plays out the actions of a PHH hand.
import { type Card, cardName } from '../../../cards/card.js';
import { tryCards } from '../../../cards/parse.js';
import { BOARD_SIZES, FLOP, RIVER } from '../../../rules/streets.js';
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import { MAX_SEATS } from '../../model/limits.js';
import type { ActionKind, Amount, RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { scaled } from '../shared/decimals.js';

export type Fields = Record<string, unknown>;

const BAD_BOARD = 'the board has cards missing or too many';

/** Follows the stacks, since a call has no amount and a blind may be more than the player has. */
export class Play {
  /** Those whose cards are known from the deal. */
  readonly holders = new Set<RecordedPlayer>();
  /** Those who answered the showdown with cards that nobody could see. */
  readonly hiders = new Set<RecordedPlayer>();
  private readonly hand: HandBuilder;
  private readonly fields: Fields;
  private readonly count: number;
  private readonly cardsDealt = new Map<RecordedPlayer, number>();
  /** As written, unknown cards too. */
  private board = '';

  /** `deadPosters` are the indexes of the players whose post out of turn is dead money. */
  constructor(hand: HandBuilder, fields: Fields, actions: readonly string[][], deadPosters: readonly number[]) {
    this.hand = hand;
    this.fields = fields;
    this.count = Array.isArray(fields.starting_stacks) ? fields.starting_stacks.length : 0;
    if (this.count < 2 || this.count > MAX_SEATS) reject(`starting_stacks must list 2 to ${MAX_SEATS} players`);
    this.seatPlayers();
    this.postForcedBets(deadPosters);
    for (const words of actions) {
      if (words[0] === 'd' && words[1] === 'dh') this.dealHole(this.player(words[2]), words[3]);
      else if (words[0] === 'd' && words[1] === 'db') this.dealBoard(words[2]);
      else this.act(words);
    }
    this.checkPlayedOut();
  }

  amounts(key: string): Amount[] {
    return this.list(key).map((value) => scaled(value, this.hand.scale, `a value in ${key}`));
  }

  private seatPlayers(): void {
    const { hand } = this;
    const names = this.fields.players === undefined ? undefined : this.list('players');
    hand.button = this.count;
    for (const [at, stack] of this.list('starting_stacks').entries()) {
      const name = names?.[at] || `p${at + 1}`;
      if (typeof name !== 'string') reject('a name in players is not text');
      const known = stack === Infinity ? null : scaled(stack, hand.scale, 'a starting stack');
      const player = hand.seat(at + 1, name, known);
      player.dealtIn = true;
      player.anonymous = !names?.[at];
    }
  }

  private postForcedBets(deadPosters: readonly number[]): void {
    const { hand } = this;
    // Heads-up, both lists are written the other way round.
    const players = this.count === 2 ? hand.players.toReversed() : hand.players;
    const anteKind = this.fields.ante_trimming_status === true ? 'ante' : 'dead';
    for (const [at, ante] of this.amounts('antes').entries()) if (ante > 0) this.pay(players[at], anteKind, ante);
    const listed = this.list('blinds_or_straddles');
    const blinds = listed.map((blind) =>
      scaled(typeof blind === 'number' ? Math.abs(blind) : blind, hand.scale, 'a blind'),
    );
    hand.bigBlind = Math.max(blinds[0], blinds[1]) || Math.max(...blinds) || null;
    for (const [at, blind] of blinds.entries()) {
      const kind = at === 0 && blinds[1] > 0 ? 'small-blind' : blind === hand.bigBlind ? 'big-blind' : 'straddle';
      const isDead = (listed[at] as number) < 0 && deadPosters.includes(players[at].seat - 1);
      if (blind > 0) this.pay(players[at], isDead ? 'dead' : kind, blind);
    }
  }

  private act(words: readonly string[]): void {
    const { hand } = this;
    const [actor, verb, argument] = words;
    if (!['f', 'cc', 'cbr', 'sm'].includes(verb)) reject(`cannot read the action ${quote(words.join(' '))}`);
    const player = this.player(actor);
    if (verb === 'sm') this.showOrMuck(player, argument);
    else if (this.board.length !== 2 * BOARD_SIZES[hand.street]) reject(BAD_BOARD);
    else if (verb === 'f') hand.act(player, 'fold');
    else if (verb === 'cc') {
      const owed = hand.topBet() - player.streetBet;
      this.pay(player, owed > 0 ? 'call' : 'check', owed);
    } else {
      const added = scaled(Number(argument), hand.scale, quote(words.join(' '))) - player.streetBet;
      if (added > behind(player)) reject(`${quote(words.join(' '))} is more than the player has`);
      this.pay(player, hand.topBet() > 0 ? 'raise' : 'bet', added);
    }
  }

  private showOrMuck(player: RecordedPlayer, word: string | undefined): void {
    if (word === undefined) player.mucked = true;
    else if (!word.includes('?')) this.hand.show(player, word === '-' ? [] : knownCards(word));
    else {
      this.hand.reveal(player, knownCards(word));
      this.hiders.add(player);
    }
  }

  /** A hand may be dealt a card at a time. */
  private dealHole(player: RecordedPlayer, word = ''): void {
    const { hand } = this;
    const cards = knownCards(word);
    const repeated = cards.find((card) => player.cards.includes(card));
    if (repeated !== undefined) reject(`${cardName(repeated)} is dealt twice`);
    const count = (this.cardsDealt.get(player) ?? 0) + word.length / 2;
    this.cardsDealt.set(player, count);
    hand.holeCards = Math.max(hand.holeCards ?? 0, count);
    hand.reveal(player, cards);
    if (cards.length > 0) this.holders.add(player);
  }

  /** So may a flop. The record keeps the board as far as all of it is known. */
  private dealBoard(word = ''): void {
    this.board += word;
    const size = this.board.length / 2;
    if (size > BOARD_SIZES[RIVER] || word === '') reject(BAD_BOARD);
    const cards = knownCards(this.board);
    const street = BOARD_SIZES.indexOf(size);
    if (street < FLOP) return;
    if (cards.length === size) this.hand.deal(street, cards);
    else this.hand.startStreet(street);
  }

  /** The format allows a history to stop anywhere, and has no mark for the end. */
  private checkPlayedOut(): void {
    const { hand } = this;
    const live = hand.players.filter((player) => !player.folded);
    if (live.filter((player) => !player.mucked).length < 2) return;
    const able = live.filter((player) => behind(player) > 0);
    const hasActed = (player: RecordedPlayer): boolean =>
      hand.actions.some((action) => action.player === player && action.street === RIVER);
    const owes = able.some((player) => player.streetBet < hand.topBet() || (able.length > 1 && !hasActed(player)));
    if (hand.street < RIVER || owes) reject('the hand is cut off before its end');
  }

  private pay(player: RecordedPlayer, kind: ActionKind, wanted: Amount): void {
    this.hand.act(player, kind, Math.min(wanted, behind(player)));
  }

  private player(word = ''): RecordedPlayer {
    const player = word.startsWith('p') ? this.hand.players[Number(word.slice(1)) - 1] : undefined;
    return player ?? reject(`there is no player ${quote(word)}`);
  }

  private list(key: string): unknown[] {
    const values = this.fields[key];
    return Array.isArray(values) && values.length === this.count
      ? values
      : reject(`${key} must list one value for each of the ${this.count} players`);
  }
}

export function behind({ stack, putIn }: RecordedPlayer): Amount {
  return (stack ?? Infinity) - putIn;
}

/** `??` is a card that nobody saw, and `A?` one that is half known. */
function knownCards(word: string): Card[] {
  const known = (word.match(/..?/g) ?? []).filter((card) => !card.includes('?'));
  return tryCards(known.join('')) ?? reject(`cannot read the cards ${quote(word)}`);
}
