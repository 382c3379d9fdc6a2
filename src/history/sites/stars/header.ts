import type { HandBuilder } from '../../model/builder.js';
import type { HandRecord } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { readAmount } from '../shared/amount.js';
import { currencyOf } from '../shared/currency.js';
import { type GameTerms, gameStart, gameTermsOf, limitOf, tournamentOf } from '../shared/game.js';
import { isSameText } from '../shared/search.js';
import { readTime } from '../shared/time.js';

type Terms = GameTerms & Pick<HandRecord, 'tournament' | 'stakes' | 'currency' | 'bigBlind'>;

const ID = /# ?([^:\s]+):?/;
const GAME_END = /[(,]| - |$/;
const BLINDS = /(\d[\d.,]{0,20})[^\d/]{0,4}\/\D{0,4}(\d[\d.,]{0,20})/;

/** Hand after hand has the same terms, so the last ones are kept. */
let last: { description: string; terms: Terms } | undefined;

/** Reads `… Hand #11: Hold'em No Limit ($0.25/$0.50 USD) - 2024/03/09 20:15:00 ET`. */
export function readHeader(hand: HandBuilder, lines: readonly string[]): void {
  const id = ID.exec(lines[0]);
  if (id) hand.id = id[1];
  if (!id || lines.length === 1) reject('the hand is cut off in its first line');
  const header = lines[0].slice(id.index + id[0].length);
  const date = readTime(hand, header);
  const description = date < 0 ? header : header.slice(0, date);
  if (!last || !isSameText(last.description, description)) last = { description, terms: termsOf(description) };
  const { terms } = last;
  hand.game = terms.game;
  hand.limit = terms.limit;
  hand.holeCards = terms.holeCards;
  hand.tournament = terms.tournament;
  hand.stakes = terms.stakes;
  hand.currency = terms.currency;
  hand.bigBlind = terms.bigBlind;
  hand.notation = 'english';
}

function termsOf(description: string): Terms {
  const fromGame = description.slice(gameStart(description));
  const { game, holeCards } = gameTermsOf(fromGame.slice(0, fromGame.search(GAME_END)));
  const limit = limitOf(fromGame);
  const stakesText = fromGame.slice(fromGame.search(/[(,]/) + 1);
  const tournament = tournamentOf(description);
  const isTournament = /Tournament ?#/i.test(description);
  const currency = isTournament ? null : currencyOf(stakesText.slice(0, stakesText.lastIndexOf(')') + 1));
  const stakes = isTournament ? 'tournament' : currency ? 'cash' : 'play';
  // A fixed-limit game is named by its two bets, and the smaller is the big blind.
  const bigBlind = BLINDS.exec(stakesText)?.[limit === 'fixed-limit' ? 1 : 2];
  return {
    game,
    holeCards,
    limit,
    tournament,
    stakes,
    currency,
    bigBlind: bigBlind ? readAmount(bigBlind, 'english') : null,
  };
}
