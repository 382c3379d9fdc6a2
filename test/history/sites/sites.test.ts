import { describe, expect, test } from 'vitest';
import { byName, scoreText } from '../../helpers/histories.js';
import {
  ALL_IN,
  changedHand,
  column,
  DEAD_BLIND,
  NETS,
  SHORT_ANTE,
  SITES,
  scoreChanged,
  textOf,
} from './site-fixtures.js';

describe.each(SITES)('$file', ({ file, site, id, currency, zone }) => {
  test('an all-in with an uncalled bet', async () => {
    const hand = (await scoreText(textOf(file)))[ALL_IN];
    expect(hand).toMatchObject({ site, id, currency, zone, time: '2024-03-09T20:15:00', game: 'holdem' });
    expect(hand).toMatchObject({ stakes: 'cash', bigBlind: 1, pot: 43, rake: 2, payoutMatches: true });
    expect(hand).toMatchObject({ allInStreet: 'flop', boards: [['Qh', '8h', '3c', '2h', '3d']] });
    expect(column(hand, 'position')).toEqual(['SB', 'BB', 'CO', 'BTN']);
    expect(column(hand, 'hero')).toEqual([false, true, false, false]);
    expect(column(hand, 'net')).toEqual(NETS[ALL_IN]);
    expect(hand.players[0]).toMatchObject({ cards: ['8c', '8d'], anonymous: site === 'ignition' });
    // The set wins on 737 of the 990 runouts.
    expect(hand.players[0].evNet).toBeCloseTo((41 * 737) / 990 - 20, 3);
  });

  test('a dead blind, and a pot that nobody contests', async () => {
    const hand = (await scoreText(textOf(file)))[DEAD_BLIND];
    expect(hand).toMatchObject({ time: '2024-03-09T20:16:05', pot: 10, rake: 0.5, boards: [['2c', '7d', 'Js']] });
    expect(hand.players[0]).toMatchObject({ hero: true, cards: ['Tc', '5d'] });
    expect(column(hand, 'net')).toEqual(NETS[DEAD_BLIND]);
  });

  test('a tournament hand with a short ante and a side pot', async () => {
    const hand = (await scoreText(textOf(file)))[SHORT_ANTE];
    expect(hand).toMatchObject({ stakes: 'tournament', currency: null, bigBlind: 200, pot: 2640, rake: 0 });
    expect(hand).toMatchObject({ allInStreet: 'preflop', payoutMatches: true });
    expect(column(hand, 'net')).toEqual(NETS[SHORT_ANTE]);
    expect(column(hand, 'cards').map(String)).toEqual(['Kc,Kd', 'Tc,5d', 'As,Ad', 'Qc,Qd']);
  });

  test('a long file with Windows line ends reads the same wherever it is cut into pieces', async () => {
    const hands = await scoreText(textOf(file).replaceAll('\n', ' \r\n').repeat(40), 1777);
    expect(hands.map((hand) => column(hand, 'net'))).toEqual(Array(40).fill(NETS).flat());
    expect(hands.filter((hand) => hand.stakes === 'tournament')).toHaveLength(40);
  });

  // Ignition has positions in the place of names.
  if (site !== 'ignition') {
    test('names may hold verbs, amounts and each other', async () => {
      const hands = await scoreChanged(file, ['Birch', 'Zoé calls $9'], ['Dale', 'Zoé'], ['Alder', 'he folds (2)']);
      expect(hands.map((hand) => column(hand, 'net'))).toEqual(NETS);
      expect(byName(hands[ALL_IN])).toEqual({ 'Zoé calls $9': 21, Cedar: -20, Zoé: 0, 'he folds (2)': -3 });
    });
  }

  test('a game that runout does not score is skipped', async () => {
    const [hand] = await scoreChanged(file, [/(?:Texas )?Hold'?em|NLH/gi, '7 Card Stud']);
    expect(hand).toMatchObject({ id, status: 'skipped', reason: expect.stringContaining('Stud') });
  });
});

test("the sites' texts may be mixed in one file", async () => {
  const texts = SITES.filter(({ site }) => site !== 'ipoker');
  const hands = await scoreText(texts.map(({ file }) => textOf(file)).join('\n'));
  expect(hands.map(({ site, status }) => `${site} ${status}`)).toEqual(
    texts.flatMap(({ site }) => Array(3).fill(`${site} scored`)),
  );
});

test.each([
  ['winamax.txt', 'Dale folds', 'Dale tips 2€'],
  ['partypoker.txt', 'Dale folds', 'Dale tips (2)'],
  ['partypoker-older.txt', 'Dale folds', 'Dale tips $2 USD'],
  ['888.txt', 'Dale folds', 'Dale tips [$2]'],
  ['ipoker.xml', 'player="Dale" type="0" sum="0€"', 'player="Dale" type="42" sum="2€"'],
  ['wpn.txt', 'Dale folds', 'Dale tips $2.00'],
  ['wpn-older.txt', 'Dale folds', 'Dale tips (2)'],
  ['ignition.txt', 'Folds (timeout)', 'Tips $2'],
])('%s: an unknown line with an amount is refused', async (file, from, to) => {
  expect((await changedHand(file, ALL_IN, [from, to])).reason).toMatch(/^cannot read/);
});

test.each([
  ['winamax.txt', /^Winamax.*71-2-.*/gm],
  ['partypoker.txt', /^.*Game 102abc.*/gm],
  ['partypoker-older.txt', /^.*for Game 102.*/gm],
  ['888.txt', /^.*for Game 102.*/gm],
  ['ipoker.xml', /<game gamecode="102">/g],
  ['wpn.txt', /^Hand #102.*/gm],
  ['wpn-older.txt', /^Game started.*20:16:5/gm],
  ['ignition.txt', /^Bovada.*/gm],
])('%s: a hand that lost its first line is reported, and the one before it still scored', async (file, header) => {
  const hands = await scoreChanged(file, [header, '']);
  expect(hands.map(({ status }) => status)).toEqual(['scored', 'rejected', 'scored']);
  expect(hands[1].reason).toBe('the start of the hand is cut off');
  expect(column(hands[ALL_IN], 'net')).toEqual(NETS[ALL_IN]);
});

describe('a rake that is not printed', () => {
  test('is refused if it is not believable', async () => {
    const hand = await changedHand('888.txt', ALL_IN, ['[ $41 ]', '[ $31 ]']);
    expect(hand.reason).toBe('the chips do not add up: 43 goes in, but 31 is paid out');
  });

  test('is never taken from a tournament', async () => {
    expect((await changedHand('888.txt', SHORT_ANTE, ['$ 2.580', '$ 2.579'])).status).toBe('rejected');
  });

  test.each([
    ['Birch posts small blind [$0.50]\n', '', '"Birch" calls less than was bet'],
    ['Cedar calls [$2]\n', '', '"Cedar" stays in without matching the bet'],
    ['Cedar calls [$2]', 'Cedar calls [$2.25]', '"Cedar" calls more than was bet'],
    ['Cedar posts big blind [$1]\n', 'Cedar posts big blind [$1]\n'.repeat(2), '"Cedar" acts twice'],
  ])('does not hide a fault in %j', async (from, to, reason) => {
    expect((await changedHand('888.txt', ALL_IN, [from, to])).reason).toContain(reason);
  });

  // Paid 9.50 from a pot of 10 after an uncalled 0.25: the rake is 0.50 without it, or 0.75 with it.
  const small888 = ['Birch bets [5 $]', 'Birch bets [0,25 $]'];
  const smallIPoker = ['type="5" sum="5€"', 'type="5" sum="0,25€"'];
  const version = '<client_version>24.1.1.2</client_version>';
  test.each([
    ['888', '888.txt', [small888], 0.5],
    ['888 in spring 2012', '888.txt', [small888, ['09 03 2024', '09 04 2012']], null],
    ['iPoker', 'ipoker.xml', [smallIPoker], 0.5],
    ['an older iPoker', 'ipoker.xml', [smallIPoker, [version, '']], 0.75],
    [
      'iPoker with the flag',
      'ipoker.xml',
      [smallIPoker, [version, '<uncalled_bet_enabled>true</uncalled_bet_enabled>']],
      0.5,
    ],
  ])('is told from a small uncalled bet by the habit of %s', async (_, file, changes, rake) => {
    expect((await changedHand(file, DEAD_BLIND, ...changes)).rake).toBe(rake);
  });
});

describe('Winamax', () => {
  test('the house adds to the pot', async () => {
    const hand = await changedHand(
      'winamax.txt',
      DEAD_BLIND,
      ['(50€)\n', '(50€)\nHold-up to Pot: total 5€\n'],
      ['14.50€', '19.50€'],
    );
    expect(byName(hand).Birch).toBe(10.5);
  });

  test('half chips are paid in whole ones', async () => {
    const changes = [
      ['(15,', '(14.50,'],
      ['ante 15', 'ante 14.50'],
      ['collected 60', 'collected 58'],
      ['2580', '2582'],
    ];
    expect(byName(await changedHand('winamax.txt', SHORT_ANTE, ...changes))).toMatchObject({ Dale: 43.5, Birch: 1382 });
  });

  test('missed blinds are written as a raise', async () => {
    const posts = /^Alder posts small.*\nAlder posts big.*/gm;
    const hand = await changedHand('winamax.txt', DEAD_BLIND, [posts, 'Alder raises 0.50€ to 1.50€']);
    expect(column(hand, 'net')).toEqual(NETS[DEAD_BLIND]);
  });

  test('an Incognito table has no people to total', async () => {
    const hand = await changedHand('winamax.txt', ALL_IN, ['Birch', 'Incognito 2']);
    expect(column(hand, 'anonymous')).toEqual([true, false, false, false]);
  });

  test('play money has no currency', async () => {
    const hand = await changedHand('winamax.txt', ALL_IN, ['€', ''], ['real money', 'play money']);
    expect(hand).toMatchObject({ stakes: 'play', currency: null, pot: 43 });
  });
});

describe('partypoker', () => {
  const OLDER = 'partypoker-older.txt';

  test('a player who has just joined has no seat line', async () => {
    const hand = await changedHand(OLDER, ALL_IN, ['Seat 2: Birch ( $20 USD )', 'Birch has joined the table.']);
    expect(byName(hand, 'position')).toEqual({ Birch: 'SB', Cedar: 'BB', Dale: 'CO', Alder: 'BTN' });
    expect(column(hand, 'net')).toEqual(NETS[ALL_IN]);
  });

  test('a stack of nothing does not make a player all in', async () => {
    const hand = await changedHand(
      OLDER,
      ALL_IN,
      ['Birch ( $20 USD )', 'Birch ( $0 USD )'],
      ['bets [$25 USD]', 'bets [$17 USD]'],
      ['is all-In  [$17', 'calls [$17'],
      [/^Cedar wins.*\n/gm, ''],
      ['[ 3d ]\n', '[ 3d ]\nBirch checks\nCedar checks\n'],
    );
    expect(hand).toMatchObject({ status: 'scored', allInStreet: null });
  });

  test('lines run together, with decimal commas and NUL bytes', async () => {
    const changes = [
      ['high.\nBirch wins', 'high.Birch wins'],
      ['cards.\n', 'cards.'],
      ['.50', ',50'],
      ['\n', '\n\0'],
    ];
    expect((await scoreChanged(OLDER, ...changes)).map((hand) => column(hand, 'net'))).toEqual(NETS);
  });

  test('a small blind that is neither printed nor posted', async () => {
    const hand = await changedHand(
      OLDER,
      SHORT_ANTE,
      ['Alder raises [600]', 'Cedar folds\nAlder raises [600]'],
      ['[1,075]\nYour time bank will be activated in 6 secs.\nCedar folds', '[975]'],
      ['2,580', '2,380'],
    );
    expect(byName(hand)).toEqual({ Birch: 1180, Cedar: -25, Dale: 45, Alder: -1200 });
    expect(byName(hand, 'position').Birch).toBe('BB');
  });

  test('the blinds of a fixed-limit level', async () => {
    const hand = await changedHand(OLDER, SHORT_ANTE, ['\nBlinds-Antes(100/200 -25)', '\nStakes(200/400)']);
    expect(column(hand, 'net')).toEqual(NETS[SHORT_ANTE]);
  });

  test('the export only numbers the opponents, but an older file has their names', async () => {
    const anonymous = async (file) => column(await changedHand(file, ALL_IN, ['Birch', 'Player1']), 'anonymous');
    expect(await anonymous('partypoker.txt')).toEqual([true, false, false, false]);
    expect(await anonymous(OLDER)).toEqual([false, false, false, false]);
  });

  test('a Sit & Go names its tournament only after the seats', async () => {
    const hand = await changedHand(OLDER, SHORT_ANTE, [/(?<=Hold'em.*) Trny: ?\d+/g, ' Buy-in']);
    expect(hand.tournament).toMatch(/^88/);
  });

  test('Everleaf puts a colon before posts and bets', async () => {
    const changes = [
      [/^.*for Game (?=101)/gm, 'Everleaf Gaming Game #101\n***** Hand history for game #'],
      [/(?<=^\w+)(?= (?:posts|bets))/gm, ':'],
    ];
    const hand = await changedHand(OLDER, ALL_IN, ...changes);
    expect([hand.site, column(hand, 'net')]).toEqual(['everleaf', NETS[ALL_IN]]);
  });

  test('a seat line gives the first word of a name', async () => {
    const hand = await changedHand('partypoker.txt', ALL_IN, [/^Birch (?=balance|posts)/gm, 'Birch Bark ']);
    expect(byName(hand)['Birch Bark']).toBe(21);
  });

  test('a cash-out is paid in place of the pot', async () => {
    const hand = await changedHand(
      'partypoker.txt',
      ALL_IN,
      ['Birch, Cedar\n', 'Birch, Cedar\nBirch Cash-out Premium % is 1.0\nBirch Cashout Amount is 30.22\n'],
      ['Birch balance $41, bet $20, collected $41', 'Birch Cashed out  balance $30.22, bet $20, collected $30.22'],
    );
    expect(byName(hand)).toMatchObject({ Birch: 10.22, Cedar: -20 });
    expect(hand.payoutMatches).toBe(true);
  });
});

describe('888', () => {
  test.each([
    ['German', { Qc: 'DKreuz', Qd: 'DKaro', Kc: 'KKreuz', Kd: 'KKaro', Js: 'BPik' }, ['Kreuz', 'Karo', 'Herz', 'Pik']],
    ['Spanish', { Qc: 'Qt', Qd: 'Qd', Kc: 'Kt', Kd: 'Kd', Js: 'Jp' }, ['t', 'd', 'c', 'p']],
    ['Russian', { Qc: 'Дc', Qd: 'Дd', Kc: 'Кc', Kd: 'Кd', Js: 'Вs', As: 'Тs', Ad: 'Тd' }, [...'cdhs']],
  ])('cards in %s', async (_, courts, suits) => {
    const [english] = (await scoreText(textOf('888.txt'))).slice(SHORT_ANTE);
    const text = textOf('888.txt').replace(/\b([2-9TABVH])([cdhs])\b/g, (_, rank, suit) => {
      const card = ({ B: 'J', V: 'Q', H: 'K' }[rank] ?? rank) + suit;
      return courts[card] ?? rank + suits['cdhs'.indexOf(suit)];
    });
    expect((await scoreText(text))[SHORT_ANTE]).toEqual(english);
  });

  test('the language may change in the middle of a hand', async () => {
    const hand = await changedHand('888.txt', ALL_IN, [/Ah, Kh(?= \]\nDale)/g, 'AHerz, KHerz']);
    expect(hand).toEqual((await scoreText(textOf('888.txt')))[ALL_IN]);
  });

  test('cards that fit two languages are read in that of the file, wherever it is cut', async () => {
    const [, steal] = textOf('888.txt').split(/(?=#Game No)/);
    const withCards = (hero, flop) =>
      steal.replace(/(?<=Dealt to .*\[).*(?=\])/, hero).replace(/(?<=flop.*\[).*(?=\])/i, flop);
    const [doubtful, spanish, english] = [
      withCards('Jc, 4d', '2c, 7d, 9c'),
      withCards('7t, 2p', '2c, 7d, 9c'),
      withCards('7h, 2s', '2c, 7d, 9c'),
    ];
    const text = doubtful + spanish + doubtful.repeat(150) + english + doubtful;
    for (const size of [999, 40_000]) {
      const cards = (await scoreText(text, size)).map(({ players }) => players[0].cards[0]);
      expect(cards).toEqual(['Jh', '7c', ...Array(150).fill('Jh'), '7h', 'Jc']);
    }
  });

  test('cards in no known language are refused', async () => {
    expect((await changedHand('888.txt', ALL_IN, ['Qh', 'Zh'])).reason).toMatch(/^cannot read the cards/);
  });

  test('an ante that the only other player cannot match goes back', async () => {
    const hand = await changedHand(
      '888.txt',
      SHORT_ANTE,
      [/^(?:Seat \d: |Dealt to )?(?:Cedar|Alder).*\n|^Birch (?:posts small|raises|collected).*\n/gm, ''],
      ['[ $ 60 ]', '[ $ 30 ]'],
    );
    expect(byName(hand)).toEqual({ Birch: -15, Dale: 15 });
  });
});

describe('iPoker', () => {
  test('closing tags may be missing, and names escaped', async () => {
    const hands = await scoreChanged('ipoker.xml', [/<\/(?:game|session)>/g, ''], ['Birch', 'B&amp;B']);
    expect(hands.map((hand) => byName(hand)['B&B'])).toEqual([21, 5.5, 1380]);
  });

  test('disconnect protection keeps a player in for what they have bet', async () => {
    const hand = await changedHand(
      'ipoker.xml',
      ALL_IN,
      ['no="9" player="Alder" type="0" sum="0€"', 'no="9" player="Alder" type="7" sum="DP"'],
      [/(?<=player="Alder">)X X/g, 'SQ DQ'],
      ['dealer="1" win="0€"', 'dealer="1" win="8,60€"'],
      ['win="41€"', 'win="32,40€"'],
    );
    expect(byName(hand)).toMatchObject({ Alder: 5.6, Birch: 12.4 });
    expect(hand.payoutMatches).toBe(true);
  });

  test('a session that names no game is known by its cards', async () => {
    const changes = [
      ['Holdem NL 0', 'PL 0'],
      ['>X X<', '>X X X X X<'],
      ['C10 D5', 'C10 D5 H5 S5 SA'],
    ];
    expect(await changedHand('ipoker.xml', DEAD_BLIND, ...changes)).toMatchObject({ game: 'omaha', pot: 10 });
  });

  test.each([
    ['the winner', [['win="41€"', 'win="30,20€" cashout="1" cashout_fee="0,31€"']], { Birch: 10.2, Cedar: -20 }, null],
    ['the loser', [[/(?<=name="Cedar"[^>]*)win="0€"/g, 'win="10,30€" cashout="1"']], { Birch: 21, Cedar: -9.7 }, 2],
    ['its amount', [[/(?<=name="Cedar"[^>]*)win="0€"/g, 'win="0€" cashout="10,30€"']], { Birch: 21, Cedar: -9.7 }, 2],
  ])('a cash-out, by %s', async (_, changes, nets, rake) => {
    const hand = await changedHand('ipoker.xml', ALL_IN, ...changes);
    expect(byName(hand)).toMatchObject(nets);
    expect(hand).toMatchObject({ rake, payoutMatches: true });
  });

  test('a cash-out without an amount is refused', async () => {
    expect((await changedHand('ipoker.xml', ALL_IN, ['win="41€"', 'win="0€" cashout="1"'])).reason).toContain(
      'how much',
    );
  });

  test('an anonymous table calls opponents after their seats', async () => {
    const seat = /seat="(\d+)" name="Birch"/.exec(textOf('ipoker.xml'))[1];
    const hand = await changedHand('ipoker.xml', ALL_IN, ['Birch', `Player ${seat}`], ['Dale', 'Player 99']);
    expect(column(hand, 'anonymous')).toEqual([true, false, false, false]);
  });

  test('elements nested without end are refused', async () => {
    const hand = await changedHand('ipoker.xml', ALL_IN, ['<players>', '<players>'.repeat(500)]);
    expect(hand.reason).toMatch(/nested more than/);
  });
});

describe('the Winning network', () => {
  test('with two boards, the wins in the summary are not believed', async () => {
    const second = '*** TURN 2 *** [Qh 8h 3c] [5h]\n*** RIVER 2 *** [Qh 8h 3c 5h] [6d]\n';
    const hand = await changedHand('wpn.txt', ALL_IN, [
      'Birch collected $41.00 from main pot\n',
      `Birch collected $20.50 from main pot 1\n${second}Cedar collected $20.50 from main pot 2\n`,
    ]);
    expect(byName(hand)).toMatchObject({ Birch: 0.5, Cedar: 0.5 });
    expect(hand).toMatchObject({ payoutMatches: true, boards: { length: 2 } });
  });

  test('actions that disagree with the summary are refused', async () => {
    const hand = await changedHand('wpn-older.txt', ALL_IN, ['Bets: 3.', 'Bets: 4.']);
    expect(hand.reason).toBe('the actions of "Alder" do not add up to the bets in the summary');
  });

  test("a club's chips are not dollars", async () => {
    expect(await changedHand('wpn-older.txt', ALL_IN, ['Orchard', 'PMS_3144'])).toMatchObject({
      pot: 43,
      currency: null,
    });
  });

  test('a player without a name is refused', async () => {
    expect((await changedHand('wpn-older.txt', ALL_IN, ['Player Dale', 'Player '])).reason).toMatch(/without a name/);
  });
});

describe('Ignition', () => {
  test('lines that a reconnecting client repeats count once', async () => {
    const lines = ['Small Blind : All-in $17\n', 'Small Blind : Hand result $41\n'];
    const hand = await changedHand('ignition.txt', ALL_IN, ...lines.map((line) => [line, line.repeat(3)]));
    expect(column(hand, 'net')).toEqual(NETS[ALL_IN]);
  });

  test('a Zone hand may have an empty summary', async () => {
    const hand = await changedHand('ignition.txt', ALL_IN, [/^(?:Total Pot|Board|Seat\+).*\n/gm, '']);
    expect(hand).toMatchObject({ rake: 2, allInStreet: 'flop' });
  });

  test('streets that are not marked are found from the betting', async () => {
    const hand = await changedHand('ignition.txt', ALL_IN, [/^\*\*\* (?:FLOP|TURN|RIVER).*\n/gm, '']);
    expect(hand).toMatchObject({ allInStreet: 'flop', boards: [['Qh', '8h', '3c', '2h', '3d']] });
  });

  test('a header may start in the middle of a line that was cut off', async () => {
    const hands = await scoreChanged('ignition.txt', [/ \$25\n[\s\S]*?(?=Bovada)/g, '']);
    expect(hands.map(({ status }) => status)).toEqual(['rejected', 'scored', 'scored']);
  });
});

describe('ClubGG', () => {
  test('an all-in for less than the bet is no raise, though it is called one', async () => {
    const preflop = ['Birch: raises 575 to 1,175 and is all-in', 'Birch: raises to 575 and is all-in'];
    const changes = [
      ['(1,200 in', '(600 in'],
      preflop,
      ['Alder: calls 575\n', ''],
      ['2,580', '1,380'],
      ['2,640', '1,440'],
    ];
    const hand = await changedHand('clubgg.txt', SHORT_ANTE, ...changes);
    expect([byName(hand).Birch, byName(hand, 'pfr').Birch]).toEqual([780, false]);
  });
});

describe('BetOnline', () => {
  test.each([
    ['headings', /^\*\*\* (?:FLOP|TURN|RIVER).*\n/gm],
    ['turns', /^\*\*\* TURN.*\n/gm],
    ['uncalled bets', /^Uncalled.*\n/gm],
    ['earlier calls', /^\w+: calls.*\n(?=\*\*\* (?:FLOP|TURN))/gm],
    ['last calls', /^(?:Birch: calls 17|Alder: calls 575).*\n/gm],
  ])('a file may lack its %s', async (_, lines) => {
    expect(await scoreChanged('betonline.txt', [lines, ''])).toMatchObject(
      (await scoreText(textOf('betonline.txt'))).map(({ boards, players }) => ({ boards, players })),
    );
  });

  test('a lone raise is what was added, and seats may run either way', async () => {
    const text = textOf('betonline.txt')
      .replace(/(raises \S+) to \S+/g, '$1')
      .replace(/(?<=Seat #?)\d/g, (seat) => 9 - seat);
    const hands = await scoreText(text);
    expect(hands.map((hand) => column(hand, 'net'))).toEqual(NETS);
  });
});

describe('Unibet', () => {
  test.each([
    ['ˆ', 'EUR'],
    ['Ђ', 'EUR'],
    ['â‚¬', 'EUR'],
    ['Ј', 'GBP'],
  ])('a currency sign that was read in the wrong code page is still money: %s', async (sign, currency) => {
    const hands = await scoreText(textOf('unibet.txt').replaceAll('€', sign));
    expect(hands.map((hand) => column(hand, 'net'))).toEqual(NETS);
    expect(hands[ALL_IN]).toMatchObject({ stakes: 'cash', currency });
  });

  test("the export's banner, and the first line of 2021", async () => {
    const text = textOf('unibet.txt').replace(
      /^Unibet Hand (#\d+) - (.*) UTC (.*)\nTable.*/gm,
      'Game $1: Table €100 NL - $2 $3',
    );
    const hands = await scoreText(`=== HAND HISTORIES ===\n\n${text}`);
    expect(hands.map((hand) => column(hand, 'net'))).toEqual(NETS);
    expect(hands[ALL_IN]).toMatchObject({ site: 'unibet', table: '€100 NL', time: '2024-03-09T20:15:00', zone: null });
  });

  test('actions that disagree with a result are refused', async () => {
    const hand = await changedHand('unibet.txt', ALL_IN, ['bet €3 and', 'bet €4 and']);
    expect(hand.reason).toBe('the actions of "Alder" do not add up to the result in the summary');
  });

  test("the hero is the one with the account's tag, whoever else is dealt cards", async () => {
    const hand = await changedHand('unibet.txt', ALL_IN, ['Dealt in Birch', 'Dealt to Birch [8c 8d]']);
    expect(byName(hand, 'hero')).toEqual({ Birch: false, Cedar: true, Dale: false, Alder: false });
  });
});

describe('the PokerStars layout', () => {
  const HEADER = "Poker Hand #HD101: Hold'em No Limit";

  test.each(["PokerStars Home Game #101: {Orchard}  Hold'em No Limit", "POKERSTARS GAME #101:  HOLD'EM NO LIMIT"])(
    'an early header: %s',
    async (header) => {
      const [hand] = await scoreChanged('ggpoker.txt', [HEADER, header]);
      expect(hand).toMatchObject({ site: 'pokerstars', id: '101', game: 'holdem', currency: 'USD', bigBlind: 1 });
    },
  );

  test.each(['hidden.1', '<id>', '***', 'скрыто'])("GGPoker's id may be %s", async (id) => {
    const [hand] = await scoreChanged('ggpoker.txt', ['HD101', id]);
    expect(hand).toMatchObject({ status: 'scored', site: 'ggpoker', id });
  });

  test.each(['sad:(', 'b(1)', 'b(x)'])('the name %s ends in a bracket', async (name) => {
    const [hand] = await scoreChanged('ggpoker.txt', ['Birch', name], [/\(\$(?=\d+ in chips)/g, '(']);
    expect(byName(hand)[name]).toBe(21);
  });

  test.each([
    ['$25', `$${'9'.repeat(14)}`, 'an amount is over ten trillion'],
    ['*** SHOWDOWN ***', [...'4567'].map((rank) => `*** RIVER *** [${rank}d]`).join('\n'), 'more than 4 boards'],
  ])('a refusal at a limit names it: %s', async (from, to, reason) => {
    expect((await changedHand('ggpoker.txt', 0, [from, to])).reason).toContain(reason);
  });

  test('a hand with no end of actions is refused', async () => {
    const [hand] = await scoreChanged('ggpoker.txt', ['Birch: checks\n', 'Birch: checks\n'.repeat(2000)]);
    expect(hand.reason).toBe('the hand has more than 2000 actions');
  });
});

test('in an Open Hand History, the house adds to the pot', async () => {
  const check = '{"action_number": 7,';
  const drop = `{"action": "Add to Pot", "amount": 5}, ${check}`;
  const [hand] = await scoreChanged(
    'open.ohh',
    [check, drop],
    ['"win_amount": 41', '"win_amount": 46'],
    ['"amount": 43', '"amount": 48'],
  );
  expect(byName(hand).Birch).toBe(26);
});
