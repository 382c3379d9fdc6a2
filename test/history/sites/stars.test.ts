import { describe, expect, test } from 'vitest';
import { byName } from '../../helpers/histories.js';
import { ALL_IN, GG, KINGS_WIN, SIDE_POT, STEAL, scoreOne, stars } from './samples.js';

describe('PokerStars', () => {
  const steal = (title) =>
    scoreOne(stars(`${STEAL}; Cy collected $2.50 from pot`, 'Total pot $2.50 | Rake $0', { title }));

  test.each([
    [
      "PokerStars Zoom Hand #7:  Hold'em No Limit (€0.50/€1)",
      { currency: 'EUR', bigBlind: 1, time: '2024-03-09T08:15:00', zone: 'CET' },
    ],
    ["PokerStars Game #7:  Hold'em Limit ($1/$2 CAD)", { currency: 'CAD', bigBlind: 1 }],
    ['PokerStars Hand #7:  Omaha Hi/Lo Pot Limit (0.50/1)', { game: 'omaha-hilo', stakes: 'play', currency: null }],
    [
      "PokerStars Home Game Hand #7: {Stud 1/2}  Mixed NLH/PLO (Hold'em No Limit, $0.50/$1 USD)",
      { game: 'holdem', bigBlind: 1, currency: 'USD' },
    ],
    [
      'PokerStars Hand #7: Tournament #1, $5+$1 USD 5 Card Omaha Pot Limit - Level I (10/20)',
      { game: 'omaha', stakes: 'tournament', currency: null, bigBlind: 20 },
    ],
    ['PokerBros Hand #7: Omaha Pot Limit (Rs. 0.50/Rs. 1 INR)', { site: 'pokerbros', currency: 'INR', bigBlind: 1 }],
    [
      'PokerStars Hand #7:  HORSE (Razz Limit, $1/$2 USD)',
      { status: 'skipped', id: '7', reason: expect.stringContaining('Razz') },
    ],
    ["PokerStars Hand #7:  Split Hold'em No Limit ($1/$2 USD)", { status: 'skipped' }],
  ])('%s', async (title, expected) => {
    expect(await steal(title)).toMatchObject({ status: 'scored', ...expected });
  });

  test('chat moves no money and starts no hand', async () => {
    const chat = 'Ann said, "Ann collected $9 from pot"; Eve [observer] said, "PokerStars Hand #1: *** SUMMARY ***"';
    const hand = await scoreOne(stars(`${STEAL}; ${chat}; Cy collected $2.50 from pot`, 'Total pot $2.50 | Rake $0'));
    expect(byName(hand)).toEqual({ Ann: -0.5, Bob: -1, Cy: 1.5 });
  });

  test.each([
    'Birch: folds',
    'Seat 9',
    'all in chips',
    '(x) [Ah]',
    'Dealt to',
    'Cedar collected',
    'Total pot 5',
    '*** FLOP ***',
  ])('a player may be called %s', async (name) => {
    const hand = await scoreOne(SIDE_POT.replaceAll('Alder', name));
    expect(byName(hand, 'evNet')).toEqual({ Birch: 11.4128, Cedar: -2.5001, [name]: -9.4627, Dale: -1.5 });
  });

  test.each([
    ['$1.25', '$1,2,5', 'cannot read the amount'],
    ['Dale: calls', 'Dave: calls', 'nobody is seated'],
    ['[Ks Qs]', '[Ks Qs Qd]', 'holds 3 cards'],
    [/Ks Qs/g, 'Ks Qh', 'Qh is dealt twice'],
    ['Dale: folds', 'Dale: insures $5', 'cannot read the line'],
    [/Rake \$2.05[\s\S]*/g, 'Rake $2', 'cut off in its summary'],
  ])('%s as %s is rejected', async (from, to, reason) => {
    expect(await scoreOne(SIDE_POT.replace(from, () => to))).toMatchObject({
      status: 'rejected',
      id: '11',
      reason: expect.stringContaining(reason),
    });
  });
});

describe('GGPoker', () => {
  test('fees count as rake, and an EV cash-out is settled beside the pot', async () => {
    const body = `${ALL_IN}; Cy: Chooses to EV Cashout; ${KINGS_WIN}; Cy: Receives Cashout ($78); Bob collected $96.5 from pot`;
    const hand = await scoreOne(
      stars(body, 'Total pot $100.5 | Rake $3 | Jackpot $1 | Bingo $0 | Fortune $0 | Tax $0', GG),
    );
    expect(hand).toMatchObject({ site: 'ggpoker', id: 'RC7', rake: 4, payoutMatches: true });
    expect(byName(hand)).toEqual({ Ann: -0.5, Bob: 46.5, Cy: 28 });
  });

  test.each([
    ['get main compensation of all-in insurance ($30)', -20],
    ['get main compensation of all-in insurance ($30); Cy: get sub compensation of all-in insurance ($5)', -15],
    ['get compensation of all-in insurance ($0/$30/$5)', -15],
    ['pay premium of all-in insurance ($4)', -54],
  ])('insurance is settled beside the pot: %s', async (line, net) => {
    const cover = 'Cy: get an all-in insurance (premium ($0/$4/$0) for ($0/$30/$0) - (Mandatory/Main/Sub))';
    const body = `${ALL_IN}; ${cover}; ${KINGS_WIN}; Cy: ${line}; Bob collected $97.5 from pot`;
    expect(byName(await scoreOne(stars(body, 'Total pot $100.5 | Rake $3', GG)))).toEqual({
      Ann: -0.5,
      Bob: 47.5,
      Cy: net,
    });
  });

  test.each([
    ['95.5', 5],
    ['96.5', 4],
    ['96', null],
  ])('a tax counts only if it was taken: %s is paid', async (paid, rake) => {
    const body = `${ALL_IN}; ${KINGS_WIN}; Bob collected $${paid} from pot`;
    expect((await scoreOne(stars(body, 'Total pot $100.5 | Rake $3 | Jackpot $1 | Tax $1', GG))).rake).toBe(rake);
  });

  test('an id may be a word', async () => {
    const title = GG.title.replace('RC7', 'Example-7');
    const hand = await scoreOne(stars(`${STEAL}; Cy collected $2.50 from pot`, 'Total pot $2.50 | Rake $0', { title }));
    expect(hand).toMatchObject({ site: 'ggpoker', id: 'Example-7', status: 'scored' });
  });

  test('Bet & Muck gives up if it is called', async () => {
    const body = `Cy: calls $1; Ann: folds; Bob: checks; ${KINGS_WIN}; Bob: Bet & Muck $2; Cy: calls $2; Bob: Bet & Muck folds`;
    const hand = await scoreOne(stars(`${body}; Cy collected $6.5 from pot`, 'Total pot $6.5 | Rake $0', GG));
    expect([byName(hand), hand.payoutMatches]).toEqual([{ Ann: -0.5, Bob: -3, Cy: 3.5 }, true]);
  });

  test('repeated straddles are totals', async () => {
    const body = 'Ann: folds; Bob: folds; Uncalled bet ($3) returned to Cy; Cy collected $2.5 from pot';
    const hand = await scoreOne(
      stars(body, 'Total pot $2.5 | Rake $0', { ...GG, posts: 'Cy: straddle $2\nCy: straddle $4' }),
    );
    expect(byName(hand).Cy).toBe(1.5);
  });

  test('a rake that was taken but not recorded is null', async () => {
    expect(
      (await scoreOne(stars(`${ALL_IN}; ${KINGS_WIN}; Bob collected $100.5 from pot`, 'Total pot $100.5', GG))).rake,
    ).toBeNull();
  });
});

describe('rooms that copy the layout', () => {
  const room = (name) => ({ title: `${name} Hand #7:  Hold'em No Limit ($0.50/$1)` });

  test('Weplay prints wins before the rake, and deals again at the showdown', async () => {
    const again = '*** SHOW DOWN ***; *** HOLE CARDS ***; Dealt to Bob [Kc Kd]';
    const body = `Dealt to Cy [Ah As]; Ann: declines straddle; ${ALL_IN}; ${KINGS_WIN}; ${again}; Bob collected $100.5 from pot`;
    const hand = await scoreOne(stars(body, 'Total pot $100.5 | Rake $3', room('Weplay')));
    expect([byName(hand), byName(hand, 'hero').Cy]).toEqual([{ Ann: -0.5, Bob: 47.5, Cy: -50 }, true]);
  });

  test.each(['', ' | Rake $1'])('Weplay is refused where its rake may be cut off: "%s"', async (rest) => {
    const body = `${ALL_IN}; ${KINGS_WIN}; Bob collected $100.5 from pot`;
    const text = stars(body, `Total pot $100.5${rest}`, room('Weplay')).replace(/\nSeat.*folded\n$/, '');
    expect((await scoreOne(text)).reason).toBe('the hand is cut off in its summary');
  });

  test('PPPoker notes a rake after each street, and the time after the hand', async () => {
    const body = `${ALL_IN}; ${KINGS_WIN.replace(/\](?=;|$)/g, '] {Rake: $0}')}; Bob collected $97.5 from pot`;
    const text = stars(body, 'Total pot $100.5 | Rake $3', room('PPPoker'));
    expect(await scoreOne(`${text}Hand ended at 2024/03/09 8:16:00\n`)).toMatchObject({ rake: 3, payoutMatches: true });
  });

  test('a room that is not known is not blamed for a missing line', async () => {
    const hand = await scoreOne(stars(STEAL, 'Total pot $2.50 | Rake $0', room('Elmwood')));
    expect(hand.reason).toMatch(/^the layout of "Elmwood" is not known/);
  });
});

test('a remark on a player is no action, whatever the name holds', async () => {
  const steal = stars(`Cy has timed out; Cy: disconnected; ${STEAL}; Cy collected $4.50 from pot`, 'Total pot $4.50');
  expect(byName(await scoreOne(steal.replaceAll('Cy', 'Eve: calls 5')))['Eve: calls 5']).toBe(1.5);
});
