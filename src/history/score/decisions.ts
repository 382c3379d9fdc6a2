// What each player did with the chances that the statistics count, in one pass over a hand's actions.
import { FLOP, PREFLOP, type Street } from '../../rules/order-of-play.js';
import type { Amount, HandRecord, RecordedAction, RecordedPlayer } from '../model/record.js';
import { MAX_SEATS } from '../model/record.js';
import { CHANCE, FACT, factsOfChance, POT_TYPES, type ScoredHand, type Seat } from './scored-hand.js';

/** The table as the actions leave it, one after another. Players go by their place in `ScoredHand.seats`. */
class Betting {
  private players: readonly RecordedPlayer[] = [];
  /** By the record's own number for each player. */
  private readonly places = new Uint8Array(MAX_SEATS);
  private readonly chipsBehind = new Float64Array(MAX_SEATS);
  /** On the street of each player's last action. */
  private readonly bets = new Float64Array(MAX_SEATS);
  private readonly streets = new Uint8Array(MAX_SEATS);
  /** A bit for each player who has not folded. */
  private live = 0;

  start(players: readonly RecordedPlayer[]): void {
    this.players = players;
    this.live = (1 << players.length) - 1;
    for (let at = 0; at < players.length; at++) {
      const { index, stack, putIn } = players[at];
      this.places[index] = at;
      // A stack that is not given, or that is less than the player goes on to put in, sets no bound.
      this.chipsBehind[at] = !stack || stack < putIn ? Infinity : stack;
      this.bets[at] = 0;
    }
  }

  placeOf({ player }: RecordedAction): number {
    return this.places[player.index];
  }

  play(at: number, { kind, amount, street, streetBet }: RecordedAction): void {
    if (!this.isLive(at)) return;
    this.chipsBehind[at] -= amount;
    this.bets[at] = streetBet;
    this.streets[at] = street;
    if (kind === 'fold') this.live &= ~(1 << at);
  }

  /** A fold that the room did not print has no action. It came before the flop if the player left that `bet` unpaid. */
  foldThoseShortOf(bet: Amount): void {
    for (let at = 0; at < this.players.length; at++) {
      if (this.players[at].folded && this.bets[at] < bet && this.chipsBehind[at] > 0) this.live &= ~(1 << at);
    }
  }

  isLive(at: number): boolean {
    return (this.live & (1 << at)) !== 0;
  }

  hasOpponent(at: number): boolean {
    return (this.live & ~(1 << at)) !== 0;
  }

  /** Some rooms print a check or a fold for a player who has a walk, or whom a post has put all in. */
  isDecision(at: number, action: RecordedAction): boolean {
    return !action.forced && this.chipsBehind[at] > 0 && this.hasOpponent(at);
  }

  /** Whether the player can go above `bet`, and so can somebody else. */
  canRaise(at: number, street: Street, bet: Amount): boolean {
    if (this.greatestBet(at, street) <= bet) return false;
    for (let other = 0; other < this.players.length; other++) {
      if (other !== at && this.greatestBet(other, street) > bet) return true;
    }
    return false;
  }

  private greatestBet(at: number, street: Street): Amount {
    return this.isLive(at) ? this.chipsBehind[at] + (this.streets[at] === street ? this.bets[at] : 0) : 0;
  }
}

const betting = new Betting();
const NOBODY = -1;

/** Adds the decisions and `sawFlop` to the seats' facts, and sets the pot's type. The seats must have their positions. */
export function noteDecisions({ actions }: HandRecord, players: readonly RecordedPlayer[], hand: ScoredHand): void {
  const { seats } = hand;
  betting.start(players);
  let bet = 0;
  let raises = 0;
  let opener = NOBODY;
  let lastRaiser = NOBODY;
  let isUnopened = true;
  /** A steal has been made, and nobody has called or raised it. */
  let isStealOpen = false;
  let next = 0;
  for (; next < actions.length && actions[next].street === PREFLOP; next++) {
    const action = actions[next];
    const at = betting.placeOf(action);
    if (betting.isDecision(at, action)) {
      const seat = seats[at];
      const { position } = seat;
      const raised = isAggressive(action) && action.streetBet > bet;
      const folded = action.kind === 'fold';
      const mayOpen: boolean = isUnopened && position !== 'BB';
      const maySteal: boolean = mayOpen && (position === 'CO' || position === 'BTN' || position === 'SB');
      note(seat, CHANCE.vpip, action.amount > 0);
      note(seat, CHANCE.pfr, raised);
      if (mayOpen) note(seat, CHANCE.rfi, raised);
      if (maySteal) note(seat, CHANCE.steal, raised);
      if (isStealOpen && (position === 'SB' || position === 'BB')) note(seat, CHANCE.foldToSteal, folded);
      if (raises === 1 && betting.canRaise(at, PREFLOP, bet)) note(seat, CHANCE.threeBet, raised);
      if (raises === 2 && at === opener) note(seat, CHANCE.foldToThreeBet, folded);
      if (raises === 2 && betting.canRaise(at, PREFLOP, bet)) note(seat, CHANCE.fourBet, raised);
      if (action.amount > 0) {
        isUnopened = false;
        isStealOpen = maySteal && raised;
      }
      if (raised) {
        if (raises++ === 0) opener = at;
        lastRaiser = at;
      }
    }
    bet = Math.max(bet, action.streetBet);
    betting.play(at, action);
  }
  hand.potType = POT_TYPES[Math.min(raises, POT_TYPES.length - 1)];
  betting.foldThoseShortOf(bet);
  for (let at = 0; at < seats.length; at++) {
    if (betting.isLive(at) && betting.hasOpponent(at)) seats[at].facts |= FACT.sawFlop;
  }
  noteLaterStreets(actions, next, seats, lastRaiser);
}

/** `raiser` made the last raise before the flop, and has the c-bet unless somebody bets first. */
function noteLaterStreets(actions: HandRecord['actions'], first: number, seats: readonly Seat[], raiser: number): void {
  let cbet: 'to come' | 'made' | 'over' = 'to come';
  for (let next = first; next < actions.length; next++) {
    const action = actions[next];
    const at = betting.placeOf(action);
    const seat = seats[at];
    const isDecision = betting.isDecision(at, action);
    if (action.street !== FLOP) cbet = 'over';
    if (cbet === 'made') {
      if (isDecision) note(seat, CHANCE.foldToCbet, action.kind === 'fold');
      if (isAggressive(action)) cbet = 'over';
    } else if (cbet === 'to come' && at === raiser && betting.canRaise(at, FLOP, 0)) {
      note(seat, CHANCE.cbet, action.amount > 0);
      cbet = action.amount > 0 ? 'made' : 'over';
    } else if (at === raiser || action.amount > 0) cbet = 'over';
    if (isDecision && action.kind !== 'check') {
      seat.moves++;
      if (isAggressive(action)) seat.bets++;
    }
    betting.play(at, action);
  }
}

function note(seat: Seat, chance: number, isTaken: boolean): void {
  seat.facts |= factsOfChance(chance, isTaken);
}

function isAggressive({ kind }: RecordedAction): boolean {
  return kind === 'raise' || kind === 'bet';
}
