// One hand on the table: the forced bets, a betting round for each street, and the showdown.
import { type Card, cardName } from '../cards/card.js';
import type { Game } from '../evaluator/games.js';
import { BettingRound, type Bettor, illegal, shown } from './betting-round.js';
import { BOARD_SIZES, PREFLOP, RIVER, STREET_NAMES, type StreetName, TURN } from './order-of-play.js';
import { awardPots, buildPots, payoutsOf, uncalledBet } from './pots.js';
import type { Action, BetEvent, HandEvent, HandResult, LegalAction, Limit, SeatState } from './types.js';

/** Checked already. The lists go by seat. */
export interface HandSetup {
  game: Game;
  limit: Limit;
  blinds: readonly [number, number];
  ante: number;
  bigBlindAnte: number;
  straddles: readonly number[];
  button: number;
  stacks: readonly number[];
  hands: readonly (readonly Card[])[];
  board: readonly Card[];
}

interface Entrant extends Bettor {
  /** Antes, and the bets of earlier streets. */
  contributed: number;
  returned: number;
}

/** One hand, from the blinds to the payout. It deals the board and settles the pots by itself. */
export class Hand {
  private readonly setup: HandSetup;
  /** Clockwise from the left of the button. */
  private readonly players: Entrant[] = [];
  private readonly log: HandEvent[] = [];
  private deadMoney = 0;
  private streetIndex = PREFLOP;
  private round: BettingRound;
  private outcome: HandResult | null = null;

  constructor(setup: HandSetup) {
    this.setup = setup;
    const { stacks, button } = setup;
    for (let step = 1; step <= stacks.length; step++) {
      const seat = (button + step) % stacks.length;
      if (stacks[seat] > 0)
        this.players.push({ seat, stack: stacks[seat], bet: 0, folded: false, contributed: 0, returned: 0 });
    }
    this.round = this.postForcedBets();
    this.advance();
  }

  get button(): number {
    return this.setup.button;
  }

  get street(): StreetName {
    return STREET_NAMES[this.streetIndex];
  }

  get board(): string[] {
    return this.setup.board.slice(0, BOARD_SIZES[this.streetIndex]).map(cardName);
  }

  /** All that has been put in, this street's bets included. */
  get pot(): number {
    return this.players.reduce((sum, { contributed, bet }) => sum + contributed + bet, this.deadMoney);
  }

  /** The seat whose turn it is; null once the hand is over. */
  get toAct(): number | null {
    return this.round.toAct?.seat ?? null;
  }

  /** All that has happened, in order. */
  get events(): readonly HandEvent[] {
    return this.log;
  }

  /** Null until the hand is over. */
  get result(): HandResult | null {
    return this.outcome;
  }

  /** How a seat stands. Once the hand is over, its stack includes what it won. */
  seat(seat: number): SeatState {
    const player = this.players.find((candidate) => candidate.seat === seat);
    if (!player) return { stack: 0, bet: 0, status: 'sitting-out', cards: [] };
    const status = player.folded ? 'folded' : player.stack === 0 ? 'all-in' : 'active';
    const stack = player.stack + (this.outcome?.payouts[seat] ?? 0);
    return { stack, bet: player.bet, status, cards: this.setup.hands[seat].map(cardName) };
  }

  /** What the player whose turn it is may do; nothing once the hand is over. */
  legalActions(): LegalAction[] {
    return this.round.toAct ? this.round.legalActions(this.round.toAct) : [];
  }

  /** Throws `ILLEGAL_ACTION`, with the reason, and changes nothing if the action is not allowed. */
  act(action: Action): void {
    const player = this.round.toAct ?? illegal('the hand is over; deal the next one');
    if (typeof action !== 'object' || action === null) illegal(`an action is an object such as { type: 'call' }`);
    if (action.seat !== undefined && action.seat !== player.seat) {
      illegal(`player ${shown(action.seat)} cannot act: it is the turn of player ${player.seat}`);
    }
    this.record(action.type, player, this.round.act(player, action));
    this.advance();
  }

  private postForcedBets(): BettingRound {
    const { players } = this;
    const { blinds, ante, bigBlindAnte, straddles, limit } = this.setup;
    const take = (player: Entrant, amount: number): number => {
      const taken = Math.min(amount, player.stack);
      player.stack -= taken;
      return taken;
    };
    const post = (type: BetEvent['type'], player: Entrant, amount: number): void => {
      player.bet = take(player, amount);
      this.record(type, player, player.bet);
    };
    for (const player of players) {
      player.contributed = take(player, ante);
      this.record('ante', player, player.contributed);
    }
    // Heads-up, the button posts the small blind.
    const [small, big] = players.length === 2 ? [1, 0] : [0, 1];
    post('small-blind', players[small], blinds[0]);
    post('big-blind', players[big], blinds[1]);
    // A short big blind pays the blind first.
    this.deadMoney = take(players[big], bigBlindAnte);
    this.record('ante', players[big], this.deadMoney);
    for (const [at, straddle] of straddles.entries()) post('straddle', players[big + 1 + at], straddle);
    const unposted = blinds[0] + blinds[1] - players[small].bet - players[big].bet;
    const openingBet = straddles.at(-1) ?? blinds[1];
    return new BettingRound({
      players,
      first: big + 1 + straddles.length,
      limit,
      pot: this.pot - players.reduce((sum, { bet }) => sum + bet, 0) + unposted,
      fullRaise: limit === 'fixed-limit' ? blinds[1] : openingBet,
      openingBet,
      openingBets: 1 + straddles.length,
    });
  }

  private record(type: BetEvent['type'], { seat, bet, stack }: Bettor, amount: number): void {
    if (amount > 0 || type === 'fold' || type === 'check')
      this.log.push({ type, seat, amount, to: bet, allIn: stack === 0 });
  }

  /** Goes on until somebody has a choice or the hand is over. */
  private advance(): void {
    while (!this.round.toAct && !this.outcome) {
      this.collectBets();
      if (this.streetIndex === RIVER || this.players.filter(({ folded }) => !folded).length === 1) this.settle();
      else this.dealStreet();
    }
  }

  private collectBets(): void {
    const { player: top, amount } = uncalledBet(this.players.map(({ bet }) => bet));
    if (amount > 0) {
      const player = this.players[top];
      player.bet -= amount;
      player.stack += amount;
      player.returned += amount;
      this.log.push({ type: 'uncalled', seat: player.seat, amount });
    }
    for (const player of this.players) {
      player.contributed += player.bet;
      player.bet = 0;
    }
  }

  private dealStreet(): void {
    const { limit, blinds } = this.setup;
    const dealt = BOARD_SIZES[this.streetIndex++];
    this.log.push({ type: 'board', street: this.street, cards: this.board.slice(dealt) });
    const fullRaise = limit === 'fixed-limit' && this.streetIndex >= TURN ? 2 * blinds[1] : blinds[1];
    const { players, pot } = this;
    this.round = new BettingRound({ players, first: 0, limit, pot, fullRaise, openingBet: 0, openingBets: 0 });
  }

  private settle(): void {
    const { players } = this;
    const { game, hands, board, stacks } = this.setup;
    const live = players.flatMap(({ folded }, at) => (folded ? [] : [at]));
    const pots = buildPots(
      players.map(({ contributed }) => contributed),
      live,
      this.deadMoney,
    );
    const awards = awardPots(
      game,
      pots,
      players.map(({ seat }) => hands[seat]),
      [board],
    );
    const bySeat = (amountOf: (player: Entrant, at: number) => number): number[] => {
      const amounts = stacks.map(() => 0);
      for (const [at, player] of players.entries()) amounts[player.seat] = amountOf(player, at);
      return amounts;
    };
    const payouts = payoutsOf(awards, players.length);
    this.outcome = {
      pots: pots.map(({ amount, eligible }, index) => {
        const shares = payoutsOf(
          awards.filter(({ pot }) => pot === index),
          players.length,
        );
        return {
          amount,
          eligible: eligible.map((at) => players[at].seat),
          winners: eligible
            .filter((at) => shares[at] > 0)
            .map((at) => ({ seat: players[at].seat, amount: shares[at] })),
        };
      }),
      showdown: live.length > 1,
      payouts: bySeat((_, at) => payouts[at]),
      returned: bySeat(({ returned }) => returned),
      net: bySeat(({ stack, seat }, at) => stack + payouts[at] - stacks[seat]),
    };
  }
}
