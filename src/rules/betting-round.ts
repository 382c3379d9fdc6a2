// One street's betting: whose turn it is, what they may do, and why anything else is refused.
import { RunoutError } from '../support/errors.js';
import type { Action, LegalAction, Limit } from './types.js';

/** A bet and three raises. */
const FIXED_LIMIT_BETS = 4;

/** A player who was dealt in. */
export interface Bettor {
  readonly seat: number;
  stack: number;
  /** On this street. */
  bet: number;
  folded: boolean;
}

export interface RoundSetup {
  /** Clockwise from the left of the button, with any blinds in their `bet`. */
  players: readonly Bettor[];
  /** The index of the player who opens. */
  first: number;
  limit: Limit;
  /** What pot-limit counts beside this street's bets: earlier streets, antes, and what short blinds lack. */
  pot: number;
  /** The least bet or raise; in fixed-limit, the only one. */
  fullRaise: number;
  /** The big blind or last straddle, in full even if its poster was short. */
  openingBet: number;
  /** How many bets the blinds count as. */
  openingBets: number;
}

/** A caller without types can pass anything, and not everything can be made into text. */
export function shown(value: unknown): string {
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function illegal(reason: string): never {
  throw new RunoutError('ILLEGAL_ACTION', reason);
}

export class BettingRound {
  /** Undefined once the round is over. */
  toAct: Bettor | undefined;
  private readonly setup: RoundSetup;
  private topBet: number;
  private fullRaise: number;
  private fullBets: number;
  /** The top bet as the last full bet or raise left it. */
  private lastFullBet: number;
  /** The top bet as each player left it. Posting a blind is not acting. */
  private readonly actedAt = new Map<Bettor, number>();

  constructor(setup: RoundSetup) {
    this.setup = setup;
    this.topBet = setup.openingBet;
    this.fullRaise = setup.fullRaise;
    this.fullBets = setup.openingBets;
    this.lastFullBet = setup.openingBet;
    this.toAct = this.nextFrom(setup.first);
  }

  legalActions(player: Bettor): LegalAction[] {
    const owed = this.owed(player);
    const actions: LegalAction[] = [{ type: 'fold' }, owed > 0 ? { type: 'call', amount: owed } : { type: 'check' }];
    if (!this.whyNoRaise(player))
      actions.push({ type: this.topBet > 0 ? 'raise' : 'bet', ...this.raiseBounds(player) });
    return actions;
  }

  /** Returns what the player added. An illegal action throws, and changes nothing. */
  act(player: Bettor, action: Action): number {
    const added = this.costOf(player, action);
    player.folded = action.type === 'fold';
    player.stack -= added;
    player.bet += added;
    const raise = player.bet - this.topBet;
    if (raise > 0) this.topBet = player.bet;
    this.fullRaise = Math.max(this.fullRaise, raise);
    if (this.topBet - this.lastFullBet >= this.leastToReopen()) {
      this.lastFullBet = this.topBet;
      this.fullBets++;
    }
    this.actedAt.set(player, this.topBet);
    this.toAct = this.nextFrom(this.setup.players.indexOf(player) + 1);
    return added;
  }

  private costOf(player: Bettor, action: Action): number {
    const owed = this.owed(player);
    switch (action.type) {
      case 'fold':
        return 0;
      case 'check':
        return owed === 0 ? 0 : illegal(`player ${player.seat} cannot check: it is ${owed} to call`);
      case 'call':
        return owed > 0 ? owed : illegal(`player ${player.seat} has nothing to call; check instead`);
      case 'bet':
      case 'raise':
        this.checkRaise(player, action.type, action.to);
        return action.to - player.bet;
      default:
        return illegal(`the action "${shown((action as Action).type)}" is not fold, check, call, bet or raise`);
    }
  }

  private checkRaise(player: Bettor, type: 'bet' | 'raise', to: number): void {
    const cannot = (reason: string): never =>
      illegal(`player ${player.seat} cannot ${type === 'bet' ? 'bet' : 'raise to'} ${shown(to)}: ${reason}`);
    if (type === 'bet' && this.topBet > 0) cannot(`there is a bet of ${this.topBet} already; raise instead`);
    if (type === 'raise' && this.topBet === 0) cannot('there is no bet to raise; bet instead');
    const closed = this.whyNoRaise(player);
    if (closed) illegal(closed);
    if (!Number.isInteger(to)) cannot('"to" must be a whole number of chips');
    const { min, max } = this.raiseBounds(player);
    if (to > player.bet + player.stack) cannot(`they have only ${player.bet + player.stack}`);
    if (to < min) cannot(`the minimum is ${min}`);
    if (to > max) cannot(`the ${this.setup.limit} maximum is ${max}`);
  }

  private whyNoRaise(player: Bettor): string | undefined {
    const { seat } = player;
    if (player.bet + player.stack <= this.topBet) return `player ${seat} has too few chips to raise; call instead`;
    if (
      !this.setup.players.some((other) => other !== player && !other.folded && other.bet + other.stack > this.topBet)
    ) {
      return `player ${seat} cannot raise: nobody else has the chips to call it`;
    }
    // Several short all-ins can add up to a full raise.
    const added = this.topBet - (this.actedAt.get(player) ?? -Infinity);
    if (added < this.leastToReopen()) {
      const least = `${this.setup.limit === 'fixed-limit' ? 'half ' : ''}the full raise of ${this.fullRaise}`;
      return `betting was not reopened for player ${seat}: the all-in added ${added}, less than ${least}`;
    }
    if (this.setup.limit === 'fixed-limit' && this.fullBets >= FIXED_LIMIT_BETS) {
      return `player ${seat} cannot raise: the betting is capped at ${FIXED_LIMIT_BETS} bets`;
    }
    return undefined;
  }

  /** In fixed-limit, half a bet counts as a full one. */
  private leastToReopen(): number {
    return this.setup.limit === 'fixed-limit' ? this.fullRaise / 2 : this.fullRaise;
  }

  private raiseBounds(player: Bettor): { min: number; max: number } {
    const { limit, players, pot } = this.setup;
    const allIn = player.bet + player.stack;
    const min = Math.min(allIn, this.topBet + this.fullRaise);
    if (limit === 'no-limit') return { min, max: allIn };
    if (limit === 'fixed-limit') return { min, max: min };
    const potAfterCall = players.reduce((sum, { bet }) => sum + bet, pot) + this.topBet - player.bet;
    return { min, max: Math.max(min, Math.min(allIn, this.topBet + potAfterCall)) };
  }

  private owed(player: Bettor): number {
    // Against nothing but all-ins, a short big blind is worth only what it is.
    let reach = 0;
    for (const other of this.setup.players) {
      if (other !== player && !other.folded) reach = Math.max(reach, other.stack > 0 ? this.topBet : other.bet);
    }
    return Math.max(0, Math.min(reach - player.bet, player.stack));
  }

  private nextFrom(index: number): Bettor | undefined {
    const { players } = this.setup;
    let live = 0;
    let able = 0;
    for (const { folded, stack } of players) {
      if (!folded) live++;
      if (!folded && stack > 0) able++;
    }
    for (let step = 0; live > 1 && step < players.length; step++) {
      const player = players[(index + step) % players.length];
      if (player.folded || player.stack === 0) continue;
      if (this.owed(player) > 0 || (able > 1 && !this.actedAt.has(player))) return player;
    }
    return undefined;
  }
}
