// A decision in words, and the amounts that it is made of. Its tables and its grid are in decision.ts.
import type { BestHands, Decision, EquityResult } from '../equity/result-types.js';
import { DOUBT_ERRORS } from '../money/amounts.js';
import { chance, grouped, SUM_ERROR } from '../support/text.js';
import { errorText, nameOf, shareText } from './equity.js';
import { amountText, decimalsFor } from './icm.js';
import { type Text, toned } from './render/view.js';

export function sum(values: readonly (number | undefined)[]): number {
  return values.reduce((total: number, value) => total + (value ?? 0), 0);
}

/** The size of what is played for, which sets the decimals of its amounts. */
export function wholeOf({ players, pots, potOdds, decision }: EquityResult, unit: Decision['unit']): number {
  if (unit === 'prizes') return 10 * sum(players.map(({ prize }) => prize));
  return 100 * sum([...(pots ?? []).map(({ amount }) => amount), potOdds?.pot, decision?.pot]);
}

export function errorAfter(stdError = 0, decimals: number): Text {
  return stdError > 0 && toned('muted', ` ±${grouped(Math.max(stdError, 10 ** -decimals), decimals)}`);
}

export function signed(value: number, decimals: number): Text {
  const text = grouped(Math.abs(value), decimals);
  return /[1-9]/.test(text) ? toned(value < 0 ? 'bad' : 'good', `${value < 0 ? '-' : '+'}${text}`) : text;
}

export function shareWithError(result: EquityResult, share: number, stdError = 0): Text {
  return [shareText(result, share), stdError > 0 && toned('muted', ` ${errorText(stdError)}`)];
}

function worth(result: EquityResult, unit: Decision['unit'], { gain, stdError }: Decision | BestHands): Text {
  const decimals = decimalsFor(wholeOf(result, unit));
  return [signed(gain, decimals), errorAfter(stdError, decimals)];
}

export function combosText(count: number): string {
  return `${grouped(count)} ${count === 1 ? 'combo' : 'combos'}`;
}

/** Some of the player's combos gain, and some do not. */
export function isMixed({ players }: EquityResult, { player, best }: Decision): boolean {
  return best !== undefined && best.combos > 0 && best.combos < players[player - 1].liveCombos;
}

function verdictOf(result: EquityResult, decision: Decision): string {
  const { action, unit, player, gain, stdError, best } = decision;
  const [yes, no] = action === 'call' ? ['Call', 'Fold'] : ['The bet gains', 'The bet loses'];
  const { liveCombos, stack } = result.players[player - 1];
  if (stack === 0) return 'All in already';
  if (best && isMixed(result, decision)) return `${yes} with ${grouped(best.combos)} of ${combosText(liveCombos)}`;
  if (best ? best.doubtful?.combos === liveCombos : Math.abs(gain) < DOUBT_ERRORS * stdError) {
    return 'Too close for this sample to tell';
  }
  if (Math.abs(gain) <= SUM_ERROR * wholeOf(result, unit)) return 'It makes no difference';
  const verdict = gain > 0 ? yes : no;
  return best ? `${verdict}${verdict === 'Fold' ? '' : ' with'} every hand` : verdict;
}

function actionText({ potOdds, players }: EquityResult, { player, pot, bet }: Decision): string {
  if (pot && bet) return `Betting ${amountText(bet)} into ${amountText(pot)}`;
  if (potOdds) return `Calling ${amountText(potOdds.call)} into ${amountText(potOdds.pot)}`;
  return players[player - 1].stack === 0 ? 'The hand' : 'Calling';
}

/** What to do, and what it is worth. */
export function decisionText(result: EquityResult, decision: Decision): Text {
  const { unit, player, equityNeeded, best } = decision;
  const whom = `${unit === 'chips' ? ' chips' : ' in prizes'} to ${nameOf(result, player)}`;
  const value =
    best && isMixed(result, decision)
      ? [
          ' with just those makes the range worth ',
          worth(result, unit, best),
          whom,
          ', and with every hand ',
          worth(result, unit, decision),
        ]
      : [' is worth ', worth(result, unit, decision), whom];
  const has = shareText(result, result.players[player - 1].equity);
  const needs =
    equityNeeded &&
    (best
      ? `. A hand needs ${chance(equityNeeded)} equity`
      : `, who needs ${chance(equityNeeded)} equity and has ${has}`);
  return [
    toned('strong', `${verdictOf(result, decision)}.`),
    ' ',
    actionText(result, decision),
    value,
    needs || '',
    '.',
  ];
}

export function betText(result: EquityResult, decision: Decision): Text {
  const { folds = 0, foldsStdError, foldsNeeded = 0, calledEquity, calledEquityStdError } = decision;
  if (typeof calledEquity !== 'number') return result.method === 'exact' ? 'No hand calls.' : 'No sampled hand called.';
  return [
    ['It wins at once ', shareWithError(result, folds, foldsStdError), ' of the time, and has '],
    [shareWithError(result, calledEquity, calledEquityStdError ?? 0), ' equity when called. '],
    foldsNeeded > 0 ? `It breaks even at ${chance(foldsNeeded)} folds.` : 'It needs no folds to break even.',
  ];
}
