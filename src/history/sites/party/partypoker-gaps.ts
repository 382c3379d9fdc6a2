// What partypoker's older layout leaves out: the blinds of a tournament, and the seats of players who have just joined.
import type { HandBuilder } from '../../model/builder.js';
import type { Amount, PostKind, RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { amountAfter } from '../shared/amount.js';
import type { Sentence } from '../shared/verbs.js';
import { bets, calls, checks, folds, goesAllIn, idle, raises, raisesTo } from '../shared/vocabulary.js';

/** More than any table has, so that seats can be counted round it. */
const SEAT_CIRCLE = 1 << 20;
const MOVES = [folds, checks, calls, bets, raises, raisesTo, goesAllIn];

/**
 * Posts the blinds of `level`, which is `Blinds(20/40)` or the bets of a fixed-limit game, as in `Stakes(40/80)`.
 * `play` is what the players go on to do. A wrong guess cannot pass, as a tournament's chips must add up exactly.
 */
export function postUnprintedBlinds(hand: HandBuilder, level: string, play: readonly Sentence[]): void {
  const [lower, upper] = [amountAfter(level, /\(/), amountAfter(level, /\//)];
  const [small, big] = /^Stakes/i.test(level) ? [Math.floor(lower / 2), lower] : [lower, upper];
  hand.bigBlind = big;
  if (hand.hasPosted('small-blind') || hand.hasPosted('big-blind')) return;
  const button = hand.button ?? reject('neither the blinds nor the button are given');
  const playersOf = (sentences: readonly Sentence[]) => [...new Set(sentences.flatMap(({ player }) => player ?? []))];
  const movers = playersOf(play.filter(({ verb }) => MOVES.includes(verb)));
  // Whoever makes a move has chips left after the blind, whatever the seat line says.
  const chipsOf = (player: RecordedPlayer): Amount =>
    movers.includes(player) ? Infinity : (player.stack ?? Infinity) - player.putIn;
  const fromButton = ({ seat }: RecordedPlayer): number => (seat - button - 1 + SEAT_CIRCLE) % SEAT_CIRCLE;
  const circle = playersOf(play.filter(({ verb }) => verb !== idle)).sort((a, b) => fromButton(a) - fromButton(b));
  // If the second player from the button speaks first, the small blind has just been knocked out.
  const [smallAt, bigAt] = circle.length === 2 ? [1, 0] : movers[0] === circle[1] ? [-1, 0] : [0, 1];
  const post = (player: RecordedPlayer | undefined, kind: PostKind, amount: Amount): void => {
    if (player && chipsOf(player) > 0) hand.act(player, kind, Math.min(amount, chipsOf(player)));
  };
  post(circle[smallAt], 'small-blind', small);
  post(circle[bigAt], 'big-blind', big);
}

/** Puts each newcomer to the left of the player who acted just before. */
export function seatNewcomers({ actions }: HandBuilder, newcomers: readonly RecordedPlayer[]): void {
  if (newcomers.length === 0) return;
  const blinds = ['small-blind', 'big-blind'].flatMap((kind) => actions.find((action) => action.kind === kind) ?? []);
  const order = [...new Set([...blinds, ...actions.filter(({ forced }) => !forced)].map(({ player }) => player))];
  for (const [at, player] of order.entries()) {
    if (newcomers.includes(player)) player.seat = at > 0 ? order[at - 1].seat + 1 : (order[1]?.seat ?? 1) - 1;
  }
}
