// The rows of `runout icm`.
import type { IcmResult } from '../money/icm.js';
import { chance, grouped } from '../support/text.js';
import { type Fields, figure, toned } from './render/view.js';

/** Two decimals, and more where `whole` is so small that they would leave it under five digits. */
export function decimalsFor(whole: number): number {
  return Math.min(10, Math.max(2, 4 - Math.floor(Math.log10(Number(whole.toPrecision(6)) || 1))));
}

/** An amount as it was given. */
export function amountText(amount: number): string {
  return grouped(amount, Number.isInteger(amount) ? 0 : 8).replace(/(\.\d\d\d*?)0+$/, '$1');
}

export function icmFields({ players }: IcmResult): Fields<IcmResult['players'][number]> {
  const chips = players.reduce((sum, { stack }) => sum + stack, 0);
  const prizes = players.reduce((sum, { prize }) => sum + prize, 0);
  return [
    { key: 'player', value: (_, at) => at + 1, ...figure('Player', (_, at) => String(at + 1)) },
    { key: 'stack', ...figure('Stack', ({ stack }) => amountText(stack)) },
    figure('Of the chips', ({ stack }) => chance(stack / chips)),
    { key: 'prize', ...figure('Prize', ({ prize }) => toned('strong', grouped(prize, decimalsFor(prizes)))) },
    figure('Of the prizes', ({ prize }) => chance(prize / prizes)),
  ];
}
