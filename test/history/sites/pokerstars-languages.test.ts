// Each hand is written in English and in another language, and must give the same record in both.
import { describe, expect, test } from 'vitest';
import { byName, scoreText } from '../../helpers/histories.js';
import { scoreOne } from './samples.js';

const ENGLISH = {
  cash: "PokerStars Hand #7001:  Hold'em No Limit (€5/€10 EUR) - 2025/03/07 18:02:11 CET",
  tournament:
    "PokerStars Hand #7001: Tournament #42, $2+$0.20 USD Hold'em No Limit - Level II (5/10) - 2025/03/07 18:02:11 CET",
  table: "Table 'Elm II' 6-max Seat #3 is the button",
  words:
    'Seat|in chips|posts the ante|posts small blind|posts big blind|HOLE CARDS|Dealt to P|folds|checks|calls|bets|raises A to B|and is all-in',
  more: 'FLOP|TURN|RIVER|Uncalled bet (A) returned to P|shows|mucks hand|P collected A from pot|SUMMARY|Total pot A / Rake B|Board|mucked|won (A)',
  prize: 'P finished the tournament in 2nd place and received $3.00.',
  money: (amount) => `€${amount}`,
};

const LANGUAGES = {
  Russian: {
    cash: '*********** №1 **************\nРаздача PokerStars №7001:  Холдем Безлимитный (€5/€10 EUR) - 07.03.2025 18:02:11 CET',
    tournament:
      'Раздача PokerStars №7001: Турнир №42, $2+$0.20 USD Холдем Безлимитный - Уровень II (5/10) - 07.03.2025 18:02:11 CET',
    table: "Стол 'Elm II' 6-max Баттон на месте №3",
    words:
      'Место|фишек|ставит анте|ставит малый блайнд|ставит большой блайнд|ЗАКРЫТЫЕ КАРТЫ|Карты P|делает фолд|делает чек|делает колл|делает бет|делает рейз A B|и олл-ин',
    more: 'ФЛОП|ТЕРН|РИВЕР|Неуравненная ставка (A) возвращается игроку P|открывает|сбрасывает руку|P получил A ( банк)|ИТОГ|Общий банк A / Доля B|Борд|сбросил|выиграл (A)',
    prize: 'P занял 2-е место и получил $3.00.',
  },
  Portuguese: {
    cash: "Mão PokerStars #7001:  Hold'em No Limit (€ 5/€ 10 EUR) - 2025/03/07 18:02:11 CET",
    tournament:
      "Mão PokerStars #7001: Torneio #42, $ 2+$ 0.20 USD Hold'em No Limit - Nível II (5/10) - 2025/03/07 18:02:11 CET",
    table: "Mesa 'Elm II' 6-max Lugar #3 é o botão",
    words:
      'Lugar|em fichas|coloca ante|paga o small blind|paga o big blind|CARTAS DA MÃO|P recebe|desiste|passa|iguala|aposta|aumenta A para B|e está all-in',
    more: 'FLOP|TURN|RIVER|Aposta não-igualada (A) voltou para P|mostra|esconde a mão|P recebeu A do pote|SUMÁRIO|Total pote A / comissão B|Mesa|escondeu|ganhou (A)',
    prize: 'P recebeu $ 3.00.',
    money: (amount) => `€ ${amount}`,
  },
  Spanish: {
    cash: "*********** n. 1 **************\nMano n.º 7001 de Zoom de PokerStars:  Hold'em No Limit (5 €/10 €) - 07-03-2025 18:02:11 CET",
    tournament:
      "Mano n.º 7001 de PokerStars: Torneo n.º 42, 2 €+0.20 € EUR Hold'em No Limit - Nivel II (5/10) - 07-03-2025 18:02:11 CET",
    table: 'Mesa "Elm II" 6-max El asiento n.º 3 es el botón',
    words:
      'Asiento|en fichas|pone el ante|pone la ciega pequeña|pone la ciega grande|CARTAS DE MANO|Repartidas a P|se retira|pasa|iguala|apuesta|sube A a B|y está all-in',
    more: 'FLOP|TURN|RIVER|La apuesta no igualada (A) ha sido devuelta a P|muestra|descarta su mano sin mostrar|P se lleva A del bote|RESUMEN|Bote total A / Comisión B|Comunitarias|descartó|ganó (A)',
    prize: 'P se lleva 3.00 € por eliminar a alguien',
    money: (amount) => `${amount}\u00a0€`,
  },
  French: {
    cash: "Main PokerStars n°7001\u00a0:  Hold'em No Limit (5 €/10 € EUR) - 07/03/2025 18:02:11 CET",
    tournament:
      "Main PokerStars n°7001\u00a0: Tournoi n°42, 2 €+0,20 € EUR Hold'em No Limit - Niveau II (5/10) - 07/03/2025 18:02:11 CET",
    table: "Table 'Elm II' 6-max Le siège n°3 est le bouton",
    words:
      "Siège|en jetons|met l'ante.|met la petite blind.|met la grosse blind.|CARTES FERMÉES|Distribuées P|passe.|parole.|suit.|mise.|relance. A à B|et fait tapis",
    // No French summary is known, so these words are in no table, and the lines must be known by their shape.
    more: 'FLOP|TOURNANT|RIVIÈRE|Pari sans suite (A) rendu à P|montre|ne montre pas|P a remporté A du pot|BILAN|Cagnotte A / Frais B|Tapis|a caché|a empoché (A)',
    prize: 'P termine à la 2e place et reçoit 3,00 €.',
    money: (amount) => `${amount} €`,
  },
};

/** Ann and Bob go to the showdown with Cy, who is all in. Ann's last bet is more than Bob has. */
function handIn(language, kind, [ann, bob, cy] = ['Ann', 'Bob', 'Cy']) {
  const [seat, chips, ante, small, big, hole, dealt, folds, checks, calls, bets, raises, allIn] =
    language.words.split('|');
  const [flop, turn, river, uncalled, shows, mucks, collects, summary, total, board, mucked, won] =
    language.more.split('|');
  const sum = kind === 'cash' ? (language.money ?? ENGLISH.money) : String;
  const say = (form, P, A = 0, B = 0) => form.replace(/\b[PAB]\b/g, (slot) => ({ P, A: sum(A), B: sum(B) })[slot]);
  const rake = kind === 'cash' ? 3 : 0;
  const lines = [
    [language[kind], language.table],
    [
      [ann, 500],
      [bob, 201],
      [cy, 41],
      ['Di', 90],
    ].map(([name, stack], at) => `${seat} ${at + 1}: ${name} (${sum(stack)} ${chips})`),
    [ann, bob, cy, 'Di'].map((name) => `${name}: ${ante} ${sum(1)}`),
    [`Di: ${small} ${sum(5)}`, `${ann}: ${big} ${sum(10)}`, `*** ${hole} ***`, `${say(dealt, bob)} [Kh Qh]`],
    [`${bob}: ${calls} ${sum(10)}`, `${cy}: ${say(raises, cy, 30, 40)} ${allIn}`, `Di: ${folds}`],
    [
      `${ann}: ${calls} ${sum(30)}`,
      `${bob}: ${calls} ${sum(30)}`,
      `*** ${flop} *** [Ks 8d 3c]`,
      `${ann}: ${checks}`,
      `${bob}: ${checks}`,
    ],
    [
      `*** ${turn} *** [Ks 8d 3c] [2h]`,
      `${ann}: ${bets} ${sum(300)}`,
      `${bob}: ${calls} ${sum(160)} ${allIn}`,
      say(uncalled, ann, 140),
    ],
    [`*** ${river} *** [Ks 8d 3c 2h] [5d]`, `${bob}: ${shows} [Kh Qh]`, `${ann}: ${shows} [9s 9d]`, `${cy}: ${mucks}`],
    [say(collects, bob, 320), say(collects, bob, 129 - rake), kind === 'cash' ? [] : say(language.prize, cy)].flat(),
    [`*** ${summary} ***`, say(total, '', 449, rake).replace('/', '|'), `${board} [Ks 8d 3c 2h 5d]`],
    [`${seat} 2: ${bob} ${shows} [Kh Qh] ${say(won, bob, 449 - rake)}`, `${seat} 3: ${cy} ${mucked} [7c 6c]`],
  ];
  return `${lines.flat().join('\n')}\n\n\n`;
}

const recordOf = async (text) => ({ ...(await scoreOne(text)), line: 0 });

describe.each(Object.entries(LANGUAGES))('%s', (name, language) => {
  test.each([
    ['cash', 245],
    ['tournament', 248],
  ])('a %s hand is the same as in English', async (kind, won) => {
    const hand = await recordOf(handIn(language, kind));
    expect(byName(hand)).toEqual({ Ann: -201, Bob: won, Cy: -41, Di: -6 });
    expect(hand).toEqual(await recordOf(handIn(ENGLISH, kind)));
    expect(hand).toMatchObject({ stakes: kind, time: '2025-03-07T18:02:11', allInStreet: 'turn', payoutMatches: true });
  });

  test('names may be words of the language', async () => {
    const words = language.words.split('|');
    const names = [words[8], words[0], `${words[9]} (2)`];
    expect(await recordOf(handIn(language, 'cash', names))).toEqual(await recordOf(handIn(ENGLISH, 'cash', names)));
  });

  test.each([
    ['**Ann**', '*Bob*', 'Cy'],
    ['A|1', 'Mr:B', 'x [Ah]'],
    ['Total', 'Bote', 'Cagnotte'],
    ['pot', '1 (2)', 'Общий'],
  ])('names may look like other lines: %s, %s and %s', async (...names) => {
    const hand = await recordOf(handIn(language, 'cash', names));
    expect(hand.players.find(({ hero }) => hero)).toMatchObject({ name: names[1], net: 245 });
    expect(hand).toEqual(await recordOf(handIn(ENGLISH, 'cash', names)));
  });

  test('a bounty is no cash-out, whoever it is for', async () => {
    const text = handIn(language, 'tournament').replace(/^Cy: [^\d\n]*\n/m, '$&Bob zzz 12 € zzz A|1\n');
    expect(byName(await scoreOne(text)).Bob).toBe(248);
  });

  test('a sum in the chat moves no chips', async () => {
    const text = handIn(language, 'cash').replace(/^Cy: [^\d\n]*\n/m, '$&Cy zzz: "12 €"\n');
    expect(byName(await scoreOne(text)).Cy).toBe(-41);
  });

  test('its hands may be mixed with English ones, and other text is reported with its line', async () => {
    const text = handIn(ENGLISH, 'cash') + handIn(language, 'cash').repeat(2);
    const hands = await scoreText(`${text}Dear diary,\nI ran well.\n`);
    expect(hands.map(({ status }) => status)).toEqual(['scored', 'scored', 'scored', 'skipped']);
    expect(hands[3].line).toBe(text.split('\n').length);
  });

  test('a cash-out is known by its fee', async () => {
    const text = handIn(language, 'cash').replace(/^Cy: [^\d\n]*\n/m, '$&Cy zzz 12 € | zzz 0.12 €\n');
    expect(byName(await scoreOne(text)).Cy).toBe(-29);
  });

  test('a game whose name is not known is rejected, and not skipped', async () => {
    const hand = await scoreOne(handIn(language, 'cash').replace(/Hold'em|Холдем/, 'Zzz'));
    expect(hand).toMatchObject({ status: 'rejected', reason: expect.stringContaining(name) });
  });

  test('a sum of money in unknown words is refused, with the language as the reason', async () => {
    const text = handIn(language, 'cash').replace(/^Cy: [^\d\n]*\n/m, '$&Cy zzz 12 €\n');
    expect((await scoreOne(text)).reason).toMatch(new RegExp(`^the hand is in ${name}.*zzz`));
  });
});

test('a French first line may stand over an English hand', async () => {
  const mixed = handIn({ ...ENGLISH, cash: LANGUAGES.French.cash }, 'cash').replace(/(?<=[a-z]): /g, '\u00a0: ');
  expect(await recordOf(mixed)).toEqual(await recordOf(handIn(ENGLISH, 'cash')));
});

test('a table for play money is no cash game, whatever its sign', async () => {
  const text = handIn(LANGUAGES.French, 'cash').replace('6-max', '6-max (argent fictif)');
  expect(await scoreOne(text)).toMatchObject({ stakes: 'play', currency: null });
});

test('a Zoom tournament is a tournament', async () => {
  const text = handIn(LANGUAGES.Portuguese, 'tournament').replace('Torneio', 'Torneio Zoom');
  expect(await scoreOne(text)).toMatchObject({ stakes: 'tournament', tournament: '42' });
});

test.each(['PokerStars Hand #7001', 'PokerStars Hand Nr. 7001', 'Mano PokerStars #7001'])(
  'a language that is not read is the reason: %s',
  async (start) => {
    const words = ENGLISH.words.replace('Seat', 'Platz');
    const text = handIn({ ...ENGLISH, words }, 'cash').replace('PokerStars Hand #7001', start);
    expect((await scoreText(text))[0]).toMatchObject({
      status: 'rejected',
      reason: expect.stringContaining('language'),
    });
  },
);

test.each([
  ['Безлимитный холдем', 'no-limit', 10],
  ['Лимитный холдем', 'fixed-limit', 5],
])('the limit may stand before the game: %s', async (words, limit, bigBlind) => {
  const text = handIn(LANGUAGES.Russian, 'cash').replace('Холдем Безлимитный', words);
  expect(await scoreOne(text)).toMatchObject({ game: 'holdem', limit, bigBlind });
});
