import { describe, expect, test } from 'vitest';
import { byName, scoreText } from '../../helpers/histories.js';
import { OHH, PHH } from '../documents.js';
import { SIDE_POT } from './samples.js';

async function scoreOne(text) {
  const hands = await scoreText(text);
  expect(hands).toHaveLength(1);
  return hands[0];
}

describe('PHH', () => {
  test('the rules settle a hand, unless finishing stacks do', async () => {
    expect(byName(await scoreOne(PHH))).toEqual({ Ann: -1, Bob: 1, Cy: 0 });
    const recorded = await scoreOne(`${PHH}finishing_stacks = [49, 50.5, 20.5]`);
    expect([byName(recorded), byName(recorded, 'evNet').Cy, recorded.payoutMatches]).toEqual([
      { Ann: -1, Bob: 0.5, Cy: 0.5 },
      0.5,
      true,
    ]);
  });

  test('hole cards may be dealt one at a time', async () => {
    const dealing = (deal) => PHH.replace('"d dh p1 ????", "d dh p2 AcKd", "d dh p3 AdKc"', deal);
    const singly = dealing('"d dh p1 ??", "d dh p2 Ac", "d dh p3 Ad", "d dh p1 ??", "d dh p2 Kd", "d dh p3 Kc"');
    expect(await scoreOne(singly)).toEqual(await scoreOne(PHH));
    expect((await scoreOne(singly.replace('p3 Kc', 'p3 Ad'))).reason).toBe('Ad is dealt twice');
    const ownView = await scoreOne(singly.replace('p2 Ac"', 'p2 ??"').replace('p2 Kd', 'p2 ??'));
    expect(byName(ownView, 'hero')).toEqual({ Ann: false, Bob: false, Cy: true });
  });

  test('a muck gives up the pot', async () => {
    expect(byName(await scoreOne(PHH.replace('p2 sm AcKd', 'p2 sm'))).Cy).toBe(21);
  });

  test('heads-up the second player posts the small blind', async () => {
    const hand = await scoreOne(
      `variant='NT'\nantes=[0,0]\nblinds_or_straddles=[0.001,0.002]\nstarting_stacks=[1,inf]\nactions=['p2 f']`,
    );
    expect([byName(hand), byName(hand, 'position')]).toEqual([
      { p1: 0.001, p2: -0.001 },
      { p1: 'BB', p2: 'SB' },
    ]);
  });

  test('one bad table of several costs no other', async () => {
    const hands = await scoreText(
      `[1]\n${PHH}\n[2]\n${PHH.slice(0, 150)}\n[3]\n${PHH.replace('NT', 'F7S')}\n[4]\n${PHH}`,
    );
    expect(hands.map(({ status }) => status)).toEqual(['scored', 'rejected', 'skipped', 'scored']);
  });

  test.each([
    [', "d db 3s"', '', 'cut off'],
    ['cbr 20', 'cbr 21', 'more than the player has'],
    ['p1 f', 'p4 f', 'no player "p4"'],
    ['p3 AdKc', 'p3 ????', 'the cards are unknown'],
    ['min_bet = 2', `x = ${'['.repeat(5000)}`, 'nested more than 32 deep'],
    ['[50, 50,', '[50, 50000000000000000,', 'over the limit of 10,000,000,000,000'],
    ['"d db 2s7h9s",', '"d db 2s7h", "p2 cc", "d db 9s",', 'the board has cards missing'],
  ])('%s changed is rejected', async (from, to, reason) => {
    expect((await scoreOne(PHH.replace(from, to))).reason).toContain(reason);
  });
});

const TABLE = `variant = 'NT'
antes = [0, 0, 0, 0]
blinds_or_straddles = [1, 2, 0, 0]
starting_stacks = [90, 90, 90, 90]
players = ['Ann', 'Bob', 'Cy', 'Di']
`;
const withActions = (actions, more = '') => `${TABLE}actions = ${JSON.stringify(actions.split(', '))}\n${more}`;
const CALLED = 'p3 cbr 20, p4 f, p1 f, p2 cc';
const CHECKED_DOWN = `${CALLED}, d db 2c7dJh, p2 cc, p3 cc, d db 4s, p2 cc, p3 cc, d db 9d, p2 cc, p3 cc`;

describe('by the specification', () => {
  test.each([
    ['p2 sm 3h2d, p3 sm ????', 21],
    ['p2 sm 3h2d, p3 sm ??Ad', 21],
    ['p3 sm ????, p2 sm 3h2d, p3 sm AcAd', -20],
  ])('whoever hides cards gives up the pot: %s', async (shows, net) => {
    expect(byName(await scoreOne(withActions(`${CHECKED_DOWN}, ${shows}`))).Bob).toBe(net);
  });

  test.each([
    ['d db 2c, d db 7dJh', [['2c', '7d', 'Jh']]],
    ['d db ??????', []],
    ['d db 2c7dJh, p2 cc, p3 cc, d db ??', [['2c', '7d', 'Jh']]],
  ])('a board may come in parts, or be unknown: %s', async (deal, boards) => {
    const hand = await scoreOne(withActions(`${CALLED}, ${deal}, p2 cbr 5, p3 cbr 15, p2 f`));
    expect([hand.boards, byName(hand).Cy, byName(hand, 'sawFlop').Cy]).toEqual([boards, 26, true]);
  });

  test('winnings leave out an uncalled bet, and if all are zero the rake is unknown', async () => {
    const won = (winnings) => scoreOne(withActions(`${CALLED}, d db 2c7dJh, p2 cbr 2, p3 f`, winnings));
    const results = await Promise.all(['winnings = [0, 40, 0, 0]', 'winnings = [0, 0, 0, 0]', ''].map(won));
    expect(results.map((hand) => [byName(hand).Bob, hand.rake])).toEqual([
      [20, 1],
      [21, null],
      [21, 0],
    ]);
  });

  test('the finishing stacks show whether a post out of turn was live', async () => {
    const posted = (finishes) =>
      scoreOne(
        withActions('p3 cc, p4 f, p1 f, p2 cbr 9, p3 f', `finishing_stacks = ${finishes}`).replace(
          '2, 0, 0]',
          '2, -1, 0]',
        ),
      );
    expect(byName(await posted('[89, 93, 88, 90]'))).toEqual({ Ann: -1, Bob: 3, Cy: -2, Di: 0 });
    expect(byName(await posted('[89, 94, 87, 90]'))).toEqual({ Ann: -1, Bob: 4, Cy: -3, Di: 0 });
  });

  test.each([
    ['year = 2024\nmonth = 2\nday = 29\ntime = 07:05:00', { time: '2024-02-29T07:05:00', zone: 'UTC' }],
    ['year = 2024\nmonth = 2\nday = 9\ntime = 07:05:00\ncity = "A"\nregion = "B"\ncountry = "C"', { zone: null }],
    ['year = 2024\nmonth = 2\nday = 9', { time: '2024-02-09', zone: null }],
    ['year = 2023\nmonth = 2\nday = 29', { time: null }],
    ['currency_symbol = "€"\ntable = 7', { stakes: 'cash', currency: 'EUR', table: '7', limit: 'no-limit' }],
    ['level = 3\nevent = "Main"\ncurrency = "USD"', { stakes: 'tournament', currency: null, tournament: 'Main' }],
  ])('the details %j', async (fields, details) => {
    expect(await scoreOne(withActions('p3 f, p4 f, p1 f', fields))).toMatchObject(details);
  });
});

describe('dividing', () => {
  const hand = (id, more = '') => withActions('p3 f, p4 f, p1 f', `hand = ${id}\n${more}\n`);
  const ids = async (text) => (await scoreText(text)).map(({ id, reason }) => reason ?? id).join(' ');

  test.each(['[ 2 ]', '["hand 2"]', "['a, [b]'] # next", '[night.2]', '[[hands]]', '  [2]\r'])(
    'the heading %s',
    async (heading) => {
      expect(await ids(`[1]\n${hand(1)}${heading}\n${hand(2)}[3]\n${hand(3)}`)).toBe('1 2 3');
    },
  );

  test.each([
    '[1._notes]\nhand = 9\nvariant = "old"',
    '[[1._tags]]\nname = "x"',
    "_variant = 'NT'\n#variant = 'NT'\n# was: variant = 'FT'\n_old.variant = 'NT'",
    '_grid = [\n  [1, 2],\n  [3]\n]',
    '_source = """\nPokerStars Hand #7: Hold\'em No Limit ($1/$2) - 2024/03/09\n[2]\nvariant = 3\n"""',
    "# PokerStars Hand #7: Hold'em No Limit ($1/$2) - 2024/03/09",
  ])('a hand may hold %j', async (more) => {
    expect(await ids(`[1]\n${hand(1, more)}[2]\n${hand(2)}`)).toBe('1 2');
  });

  test.each(['', 'finishing_stacks = [89, 91, 90, 90]', 'currency = "USD"', '_ok = true', '_by = 1 # me'])(
    'files that end in %j, with no line end, may be joined',
    async (last) => {
      const file = (id) => hand(id, last).trimEnd();
      expect(await ids(`${file(1)}${file(2)}[7]\n${file(3)}`)).toBe('1 2 3');
    },
  );

  test('such files may be joined to those of a site', async () => {
    const file = (id) => hand(id, 'finishing_stacks = [89, 91, 90, 90]').trimEnd();
    const site = SIDE_POT.trimEnd();
    const hands = await scoreText(`${site}${file(1)}\ufeff${site}\ufeff${file(2)}`);
    expect(hands.map(({ site, reason }) => reason ?? site)).toEqual(['pokerstars', 'phh', 'pokerstars', 'phh']);
  });

  test('files with sorted keys may be joined', async () => {
    const sorted = (id) => `${hand(id).trim().split('\n').sort().join('\n')}\n`;
    expect(await ids(sorted(1) + sorted(2) + sorted(3))).toBe('1 2 3');
  });

  test.each(['antes', 'tarting_stacks', 'players', "'Cy'"])(
    'what is left of a hand from %s on lends nothing to its neighbours',
    async (from) => {
      const end = hand(2).slice(hand(2).indexOf(from)).replace('Bob', 'Eve');
      for (const before of ['', hand(1)]) {
        const hands = await scoreText(before + end + hand(3) + hand(4));
        const scored = hands.filter(({ status }) => status === 'scored').map((own) => [own.id, byName(own).Bob]);
        expect(scored).toEqual((before ? ['1', '3', '4'] : ['3', '4']).map((id) => [id, 1]));
        expect(hands.filter(({ status }) => status === 'rejected')).toHaveLength(1);
      }
    },
  );

  test('files of one hand may be joined, whichever key they begin with', async () => {
    const idFirst = (id) => `hand = ${id}\n${withActions('p3 f, p4 f, p1 f')}`;
    expect(await ids(`${hand(1, '[_notes]\nby = "me"')}# Next\n${hand(2)}${idFirst(3)}${idFirst(4)}`)).toBe('1 2 3 4');
  });
});

test('a player with no name, or only a number, is anonymous', async () => {
  const [hand] = await scoreText(PHH.replace("'Ann', 'Bob', 'Cy'", "'', 'Bob', 'Player 3'"));
  expect(byName(hand, 'anonymous')).toEqual({ p1: true, Bob: false, 'Player 3': true });
});

test.each(['NFC', 'NFD'])('a venue is the same site in %s', async (form) => {
  const venue = 'Café Zürich'.normalize(form);
  const hands = await scoreText(`${PHH}venue = "${venue}"\n${OHH.replace('Elm Room', venue)}`);
  expect(hands.map(({ site }) => site)).toEqual(['cafézürich', 'cafézürich']);
});
