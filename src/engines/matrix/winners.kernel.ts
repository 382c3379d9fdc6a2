// Counts who won the lanes of a step, and with how many others.
import { MAX_PLAYERS } from '../../evaluator/sizes.layout';

/** For each player, the lanes of the latest showdowns in which nobody has a better hand. */
const BEST_LANES = memory.data(MAX_PLAYERS * 8, 16);
/** For each player, by the number of winners: the showdowns in which they were one. */
const WAYS: u32 = 16;
const WON = memory.data(MAX_PLAYERS * WAYS * 4, 16);

function bestLanes(player: u32): u64 {
  return load<u64>(player << 3, BEST_LANES);
}

export function setBestLanes(player: u32, lanes: u64): void {
  store<u64>(player << 3, lanes, BEST_LANES);
}

function addWon(player: u32, ways: u32, lanes: u64): void {
  const at = player * WAYS * 4 + (ways << 2);
  store<u32>(at, load<u32>(at, WON) + <u32>popcnt(lanes), WON);
}

/** Counts the winners of every lane at once, in four words that each hold one binary digit of all the counts. */
function countWideTies(players: u32, lanes: u64): void {
  let ones: u64 = 0;
  let twos: u64 = 0;
  let fours: u64 = 0;
  let eights: u64 = 0;
  for (let player: u32 = 0; player < players; player++) {
    const best = bestLanes(player);
    eights ^= fours & twos & ones & best;
    fours ^= twos & ones & best;
    twos ^= ones & best;
    ones ^= best;
  }
  for (let rest = lanes; rest; ) {
    const lane = ctz(rest);
    const one = (ones >> lane) & 1;
    const two = (twos >> lane) & 1;
    const four = (fours >> lane) & 1;
    const eight = (eights >> lane) & 1;
    const alike = rest & ~((ones ^ -one) | (twos ^ -two) | (fours ^ -four) | (eights ^ -eight));
    const ways = <u32>(one + 2 * two + 4 * four + 8 * eight);
    for (let player: u32 = 0; player < players; player++) addWon(player, ways, bestLanes(player) & alike);
    rest ^= alike;
  }
}

/** Counts the `live` lanes, given those that have at least two and at least three winners. */
export function countWinners(players: u32, live: u64, twice: u64, thrice: u64): void {
  const alone = live & ~twice;
  const paired = live & (twice ^ thrice);
  for (let player: u32 = 0; player < players; player++) {
    const best = bestLanes(player);
    addWon(player, 1, best & alone);
    addWon(player, 2, best & paired);
  }
  if (live & thrice) countWideTies(players, live & thrice);
}

/** How many showdowns a player has won with `ways - 1` others since this was last asked. */
export function takeWon(player: u32, ways: u32): f64 {
  const at = player * WAYS * 4 + (ways << 2);
  const count = load<u32>(at, WON);
  store<u32>(at, 0, WON);
  return <f64>count;
}
