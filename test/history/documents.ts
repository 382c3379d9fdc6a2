// Hands in the formats that are no site's text: two written out, and writers for any hand that was played.
import { NAMES, type PlayedHand } from '../../src/rules/session.js';

export const PHH = `# A chopped pot.
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [50, 50, 20]
actions = [
  "d dh p1 ????", "d dh p2 AcKd", "d dh p3 AdKc",  # the deal
  "p3 cbr 20", "p1 f", "p2 cc", "p2 sm AcKd", "p3 sm -",
  "d db 2s7h9s", "d db Jh", "d db 3s",
]
players = ['Ann', 'Bob', 'Cy']
`;

export const act = (player_id, action, amount = 0, cards) => ({ player_id, action, amount, cards });
export const OHH = JSON.stringify(
  {
    ohh: {
      ...{ site_name: 'Elm Room', game_type: 'Holdem', game_number: '9', start_date_utc: '2024-03-09T20:15:00Z' },
      ...{ currency: 'EUR', big_blind_amount: 0.2, dealer_seat: 1, hero_player_id: 0 },
      players: ['Ann', 'Bob'].map((name, id) => ({ name, id, seat: id + 1, starting_stack: 10 + id })),
      rounds: [
        {
          street: 'Preflop',
          actions: [act(0, 'Post SB', 0.1), act(1, 'Post BB', 0.2), act(0, 'Call', 0.1), act(1, 'Check')],
        },
        { street: 'Flop', cards: ['2c', '7d', 'Js'], actions: [act(1, 'Bet', 10.8), act(0, 'Call', 9.8)] },
        {
          street: 'Showdown',
          actions: [act(0, 'Shows Cards', 0, ['Ah', 'As']), act(1, 'Shows Cards', 0, ['Kc', 'Kd'])],
        },
        ...['3h', 'Kh', '4h', '5h'].map((card, at) => ({
          street: at % 2 ? 'River' : 'Turn',
          cards: [card],
          actions: [],
        })),
      ],
      pots: [{ amount: 20, rake: 0.6, player_wins: [0, 1].map((player_id) => ({ player_id, win_amount: 9.7 })) }],
    },
  },
  null,
  1,
);

const OHH_ACTIONS = { 'small-blind': 'Post SB', 'big-blind': 'Post BB' };

export function writeOhh({ number, hand, result, order, stacks }: PlayedHand) {
  const rounds = [{ street: 'Preflop', cards: [], actions: [] }];
  for (const event of hand.events) {
    if (event.type === 'board') rounds.push({ street: event.street, cards: event.cards, actions: [] });
    else if (event.type !== 'uncalled')
      rounds.at(-1).actions.push(act(event.seat, OHH_ACTIONS[event.type] ?? event.type, event.amount));
  }
  const players = order.map((id) => ({ id, seat: id + 1, name: NAMES[id], starting_stack: stacks[id] }));
  const pots = result.pots.map(({ amount, winners }) => ({
    amount,
    rake: 0,
    player_wins: winners.map(({ seat, amount }) => ({ player_id: seat, win_amount: amount })),
  }));
  return { ohh: { game_number: String(number), game_type: 'Holdem', players, rounds, pots } };
}

const POKERNOW_GAMES = {
  holdem: "No Limit Texas Hold'em",
  omaha: 'Pot Limit Omaha Hi',
  'omaha-hilo': 'Pot Limit Omaha Hi/Lo 8 or Better',
};
const POKERNOW_WAGERS = {
  'small-blind': 'posts a small blind of',
  'big-blind': 'posts a big blind of',
  call: 'calls',
  bet: 'bets',
  raise: 'raises to',
};

/** Oldest first. Seat 0 downloads the log. */
export function pokerNowEntries({ number, game, hand, result, stacks }: PlayedHand) {
  const who = (seat) => `"${NAMES[seat]} @ id-${seat}"`;
  const cards = (some) => some.map(([rank, suit]) => rank.replace('T', '10') + '♣♦♥♠'['cdhs'.indexOf(suit)]).join(', ');
  const entries = [
    `-- starting hand #${number}  (${POKERNOW_GAMES[game.name]}) (dealer: ${who(hand.button)}) --`,
    `Player stacks: ${stacks.map((stack, seat) => `#${seat + 1} ${who(seat)} (${stack})`).join(' | ')}`,
    `Your hand is ${cards(hand.seat(0).cards)}`,
  ];
  const board = [];
  for (const event of hand.events) {
    if (event.type === 'board') {
      entries.push(
        `${event.street.replace(/./, (first) => first.toUpperCase())}: ${cards(board)} [${cards(event.cards)}]`,
      );
      board.push(...event.cards);
    } else if (event.type === 'uncalled')
      entries.push(`Uncalled bet of ${event.amount} returned to ${who(event.seat)}`);
    else if (event.amount === 0) entries.push(`${who(event.seat)} ${event.type}s`);
    else
      entries.push(
        `${who(event.seat)} ${POKERNOW_WAGERS[event.type]} ${event.to}${event.allIn ? ' and go all in' : ''}`,
      );
  }
  for (const seat of result.showdown ? result.pots[0].eligible : [])
    entries.push(`${who(seat)} shows a ${cards(hand.seat(seat).cards)}.`);
  for (const { seat, amount } of result.pots.flatMap(({ winners }) => winners))
    entries.push(`${who(seat)} collected ${amount} from pot`);
  return [...entries, `-- ending hand #${number} --`];
}

/** The file as it is downloaded, newest first. */
export function pokerNowLog(entries: string[]) {
  const rows = entries.map((entry, at) => {
    const time = new Date(Date.UTC(2026, 0, 2, 19, 0, at + 1));
    return `"${entry.replaceAll('"', '""')}",${time.toISOString()},${time.getTime()}00\n`;
  });
  return `entry,at,order\n${rows.reverse().join('')}`;
}

export function netsOf({ result }: PlayedHand) {
  return Object.fromEntries(result.net.map((net, seat) => [NAMES[seat], net]));
}
