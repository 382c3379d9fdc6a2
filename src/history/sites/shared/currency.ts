const CURRENCY_SIGNS: Record<string, string> = {
  $: 'USD',
  '€': 'EUR',
  '£': 'GBP',
  '₹': 'INR',
  'Rs.': 'INR',
  '¥': 'CNY',
  '￥': 'CNY',
  '₮': 'USDT',
  R$: 'BRL',
  C$: 'CAD',
};
const CURRENCY_CODE = /(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/;
const CURRENCY_SIGN = /[RC]?\$|Rs\.|\p{Sc}/u;

/** The currency of stakes such as `$1/$2 CAD`: the code if there is one, else what the sign stands for. */
export function currencyOf(stakes: string): string | null {
  const sign = CURRENCY_SIGN.exec(stakes)?.[0];
  return CURRENCY_CODE.exec(stakes)?.[0] ?? (sign ? (CURRENCY_SIGNS[sign] ?? sign) : null);
}
