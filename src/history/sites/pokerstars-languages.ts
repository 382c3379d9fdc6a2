// PokerStars writes a history in the language of the client. Each line is put into English, and then read as any other.
//
//   Quill: делает колл $1.34 и олл-ин    →    Quill: calls $1.34 и олл-ин
//
// Most lines are known by their shape, which is the same in every language: a heading with four cards is the turn. So a
// language is only a table of verbs and of the header's terms. A line that has an amount and no known verb is refused.
import { BOARD_SIZES, STREET_NAMES } from '../../rules/order-of-play.js';
import { reject } from '../model/refusal.js';
import { bracketedCards, dealTo, hasCards } from './grammar/dealing.js';
import { countLines, type HandParser, lineEnd } from './grammar/format.js';
import { gameStart } from './grammar/terms.js';
import { raisesTo } from './grammar/verbs.js';
import { starsReader } from './pokerstars.js';

/** For each English phrase, the ways to say it. Letter case is ignored. */
type Words = Record<string, string>;

interface Language {
  name: string;
  /** The word that starts a hand. */
  hand: string;
  seat: string;
  /** In the first line and the table's. */
  terms: Words;
  /** After a player's name. */
  verbs: Words;
}

const LANGUAGES: readonly Language[] = [
  {
    name: 'Russian',
    hand: 'Раздача|Игра',
    seat: 'Место',
    terms: {
      Tournament: 'Турнир|Турнир Zoom',
      'Play Money': 'условные деньги|условные фишки|игровые деньги',
      "Hold'em": 'Холдем',
      Omaha: 'Омаха',
      '5 Card': '5-карточная',
      '6 Card': '6-карточная',
      'Hi/Lo': 'хай/лоу|хай-лоу',
      Split: 'Сплит',
      Stud: 'Стад',
      Razz: 'Разз|Раз',
      Draw: 'Дро',
      Badugi: 'Бадуги',
      Courchevel: 'Куршевель',
      'No Limit': 'Безлимитный|Безлимитная|Без лимита',
      'Pot Limit': 'Пот-лимитный|Пот-лимитная|Пот-лимит',
      Limit: 'Лимитный|Лимитная|Лимит',
      ET: 'ВВ',
      MSK: 'МСК',
    },
    verbs: {
      'posts small blind': 'ставит малый блайнд',
      'posts big blind': 'ставит большой блайнд',
      'posts small & big blinds': 'ставит малый и большой блайнды|ставит малый и большой блайнд',
      'posts the ante': 'ставит анте',
      folds: 'делает фолд',
      checks: 'делает чек',
      calls: 'делает колл',
      bets: 'делает бет',
      raises: 'делает рейз',
      shows: 'открывает|показывает',
      mucks: 'сбрасывает|не показывает|не открывает',
      collected: 'получил',
      pot: 'банк|банка',
    },
  },
  {
    name: 'Portuguese',
    hand: 'Mão|Jogo',
    seat: 'Lugar|Assento',
    terms: {
      Tournament: 'Torneio|Torneio Zoom',
      'Play Money': 'dinheiro fictício',
      'No Limit': 'Sem Limite',
      '5 Card Omaha': 'Omaha de 5 Cartas',
      '6 Card Omaha': 'Omaha de 6 Cartas',
    },
    verbs: {
      'posts small blind': 'paga o small blind',
      'posts big blind': 'paga o big blind',
      'posts small & big blinds': 'paga o small e o big blind|paga small e big blinds|paga os small e big blinds',
      'posts the ante': 'coloca ante|coloca o ante|paga o ante',
      'is dealt': 'recebe',
      folds: 'desiste',
      checks: 'passa',
      calls: 'iguala',
      bets: 'aposta',
      raises: 'aumenta',
      shows: 'mostra',
      mucks: 'esconde a mão|não mostra a mão',
      collected: 'recebeu',
      pot: 'pote',
    },
  },
  {
    name: 'Spanish',
    hand: 'Mano|Partida',
    seat: 'Asiento',
    terms: {
      Tournament: 'Torneo|Torneo Zoom|Torneo de Zoom',
      'Play Money': 'dinero ficticio',
      'No Limit': 'Sin Límite',
      '5 Card Omaha': 'Omaha de 5 cartas',
      '6 Card Omaha': 'Omaha de 6 cartas',
    },
    verbs: {
      'posts small blind': 'pone la ciega pequeña',
      'posts big blind': 'pone la ciega grande',
      'posts small & big blinds': 'pone las ciegas pequeña y grande|pone la ciega pequeña y la grande',
      'posts the ante': 'pone el ante|pone ante|pone la apuesta inicial',
      folds: 'se retira',
      checks: 'pasa',
      calls: 'iguala',
      bets: 'apuesta',
      raises: 'sube',
      shows: 'muestra',
      mucks: 'descarta su mano|no muestra',
      collected: 'se lleva|se llevó',
      pot: 'bote',
    },
  },
  {
    name: 'French',
    hand: 'Main|Partie',
    seat: 'Siège|Place',
    terms: {
      Tournament: 'Tournoi|Tournoi Zoom',
      'Play Money': 'argent fictif',
      '5 Card Omaha': 'Omaha à 5 cartes|Omaha 5 cartes',
      '6 Card Omaha': 'Omaha à 6 cartes|Omaha 6 cartes',
    },
    verbs: {
      'posts small blind': 'met la petite blind|met la petite blinde',
      'posts big blind': 'met la grosse blind|met la grosse blinde',
      'posts small & big blinds': 'met la petite et la grosse blind|met les petite et grosse blinds',
      'posts the ante': "met l'ante|met l’ante|met une ante",
      folds: 'passe|se couche',
      checks: 'parole',
      calls: 'suit',
      bets: 'mise',
      raises: 'relance',
      shows: 'montre',
      mucks: 'ne montre pas|jette sa main|cache sa main',
      collected: 'a remporté|remporte|a gagné|gagne',
    },
  },
];

// The shapes of lines.
const NUMBER_SIGN = /(?:№|\bn\.? ?[º°]|#) ?(?=\d)/gi;
const DAY_FIRST = /\b(\d\d?)[./-](\d\d?)[./-](\d{4})\b/g;
const LIMIT_FIRST = /((?:No |Pot )?Limit) ((?:\d Card |6\+ )?(?:Hold'em|Omaha)(?: Hi\/Lo)?)/;
const TABLE = /^[^'"«]*['"«] ?(.*?) ?['"»](?= |$)(?:.*#(\d+))?/;
const SEAT = /^Seat \d+ ?: /;
const NAME_AND_STACK = /^(.*[^ ]) +\([^\d(]{0,4}\d/;
const CARDS = /\[(?:(?:10|[2-9TJQKA])[cdhs] ?)+\]/;
const LAST_CARDS = new RegExp(` ${CARDS.source}$`);
const BARE_HEADING = /^\*{3} .* \*{3}$/;
/** A sum in brackets, as in `(1.09 €)`, and not `(small blind)`. */
const SUM = /\((?:Rs\.|R\$|[^\p{L}\d()]){0,3}\d[^\p{L}()]*\)/gu;
const TOTAL = /^[^\d"|(]+? (?=[^\p{L}\d (]{0,2} ?\d[^"]*\|[^"[]*\d[^[]*$)/u;
/** After a name: the sum, and behind a bar the fee. */
const CASH_OUT = /^ [^:\d|]+ (?=[^\p{L}\d ]{0,2} ?\d[^|]*\|.*\d)/u;
const CHAT = /[,:] ".*"$/;
const ENGLISH_START = /^PokerStars [HZG]/;
const MONEY = /^ ?: .*\d|\p{Sc} ?\d|\d ?\p{Sc}/u;

const readEnglish = starsReader({});

const readTranslated = starsReader({
  verbs: {
    'is dealt': (hand, player, line) => {
      if (hasCards(line)) dealTo(hand, player, bracketedCards(line));
      else if (hand.stakes === 'cash') line.rejectAmount();
    },
    // The word between the rise and the total differs, and Russian has none.
    raises: (hand, player, line) => {
      line.amount(hand.notation);
      raisesTo(hand, player, line);
    },
  },
  // Such a line could be a cash-out, which the sums would not miss.
  cashAmount: MONEY,
});

export const parsePokerStars: HandParser = (text, hand, preamble) => {
  const isEnglish = ENGLISH_START.test(text) && text.includes('Seat #');
  const translator = isEnglish ? undefined : translatorFor(text);
  if (!translator) return readEnglish(text, hand, preamble);
  const english = translator.translate(text);
  hand.doubt = `the hand is in ${translator.name}, of which not every wording is known; put into English`;
  if (gameStart(english.slice(0, lineEnd(english, 0))) === 0) reject('its first line names no game');
  try {
    readTranslated(english, hand, preamble);
  } finally {
    // The translation has the same lines.
    if (hand.overrun !== null) hand.overrun = startOfLine(text, countLines(english.slice(0, hand.overrun)));
  }
};

function startOfLine(text: string, line: number): number {
  let start = 0;
  for (let passed = 0; passed < line; passed++) start = lineEnd(text, start);
  return start;
}

let translators: Translator[] | undefined;

/** The seats tell the language. Where they are English, the first line may still be in another. */
function translatorFor(text: string): Translator | undefined {
  translators ??= LANGUAGES.map((language) => new Translator(language));
  const hasEnglishSeats = /^\s*Seat /im.test(text);
  return translators.find(({ seat, header }) => (hasEnglishSeats ? header : seat).test(text));
}

class Translator {
  readonly name: string;
  readonly header: RegExp;
  readonly seat: RegExp;
  private readonly terms: (text: string) => string;
  private readonly verbs: (text: string) => string;

  constructor({ name, hand, seat, terms, verbs }: Language) {
    this.name = name;
    this.header = new RegExp(`^(?:PokerStars )?(?:${hand}) `, 'i');
    this.seat = new RegExp(String.raw`^ *(?:${seat}) (\d+) ?: `, 'im');
    this.terms = replacer(terms);
    this.verbs = replacer(verbs);
  }

  translate(text: string): string {
    const [first, ...lines] = text.split('\n').map((line) => line.trim().replace(this.seat, 'Seat $1: '));
    const header = this.terms(first)
      .replace(NUMBER_SIGN, '#')
      .replace(DAY_FIRST, '$3/$2/$1')
      .replace(LIMIT_FIRST, '$2 $1');
    const isTournament = header.includes('Tournament #');
    const names: string[] = [];
    let part: 'table' | 'play' | 'total' | 'results' | 'after' = 'table';
    const english = lines.map((line, at) => {
      const seat = SEAT.exec(line)?.[0];
      if (line === '' || part === 'after') return line;
      if (part === 'table' && !seat) return tableLine(this.terms, line);
      if (part === 'table' || part === 'play') {
        // A player may be called `Total`.
        const isTotal = !seat && TOTAL.test(line) && (BARE_HEADING.test(lines[at - 1]) || !nameAt(line, names));
        part = isTotal ? 'total' : 'play';
        if (!seat) return isTotal ? line.replace(TOTAL, 'Total pot ') : this.playLine(line, names, isTournament);
        names.push(NAME_AND_STACK.exec(line.slice(seat.length))?.[1] ?? line);
        names.sort((a, b) => b.length - a.length);
        return line;
      }
      part = seat ? 'results' : part === 'results' ? 'after' : part;
      if (seat) return seat + resultLine(line.slice(seat.length), names);
      return part === 'total' && CARDS.test(line) ? `Board ${line.slice(line.indexOf('['))}` : line;
    });
    return [header, ...english].join('\n');
  }

  private playLine(line: string, names: readonly string[], isTournament: boolean): string {
    const name = nameAt(line, names) ?? '';
    const rest = line.slice(name.length);
    if (name === '' && line.startsWith('**')) return headingLine(line);
    if (CHAT.test(line)) return '';
    const told = name !== '' && /^ ?:/.test(rest) ? undefined : (dealtLine(line, names) ?? returnLine(rest, names));
    if (told) return told;
    const deed = this.verbs(isTournament ? rest : rest.replace(CASH_OUT, ' cashed out for '));
    const isPrize = isTournament && deed.startsWith(' collected') && !/\bpot\b/i.test(deed);
    return isPrize ? '' : name + deed;
  }
}

/** `names` come longest first. */
function nameAt(line: string, names: readonly string[]): string | undefined {
  return names.find((name) => line.startsWith(name) && /^[ :]/.test(line.slice(name.length)));
}

function headingLine(line: string): string {
  const cards = line.slice(line.indexOf('['));
  const street = BOARD_SIZES.indexOf(cards.match(/[2-9TJQKA][cdhs]\b/g)?.length ?? 0);
  return street > 0 ? `*** ${STREET_NAMES[street]} *** ${cards}` : line;
}

/** Some words, a name and cards. */
function dealtLine(line: string, names: readonly string[]): string | undefined {
  const cards = LAST_CARDS.exec(line)?.[0];
  const name = cards && names.find((name) => line.endsWith(` ${name}${cards}`));
  return name && `Dealt to ${name}${cards}`;
}

/** Some words with a sum in brackets, and a name. */
function returnLine(line: string, names: readonly string[]): string | undefined {
  const name = names.find((name) => line.endsWith(` ${name}`));
  const sum = name && line.slice(0, -name.length).match(SUM)?.[0];
  return sum && `Uncalled bet ${sum} returned to ${name}`;
}

function tableLine(terms: (text: string) => string, line: string): string {
  const [, name, button] = TABLE.exec(line.replace(/(?<=['"»] [^'"»]*)(?:№|\bn\.? ?[º°]) ?(?=\d)/i, '#')) ?? [];
  if (name === undefined) return line;
  const money = terms(line).includes('(Play Money)') ? '(Play Money) ' : '';
  return `Table '${name}' ${money}${button ? `Seat #${button} is the button` : ''}`;
}

/** All that a summary's seat adds is cards that were mucked, and a win that the play has in unknown words. */
function resultLine(line: string, names: readonly string[]): string {
  const name = nameAt(line, names) ?? '';
  const result = line.slice(name.length);
  const wins = (result.match(SUM) ?? []).map((sum) => ` won ${sum}`).join('');
  const cards = CARDS.exec(result)?.[0];
  return `${name} ${cards ? `${wins ? 'showed' : 'mucked'} ${cards}` : ''}${wins}`;
}

/** Replaces whole words, the longest first. French puts a full stop after its verbs. */
function replacer(words: Words): (text: string) => string {
  const pairs = Object.entries(words).flatMap(([english, ways]) =>
    ways.split('|').map((way) => [way.toLowerCase(), english] as const),
  );
  const englishOf = new Map(pairs.sort(([a], [b]) => b.length - a.length));
  const pattern = new RegExp(String.raw`(?<!\p{L})(${[...englishOf.keys()].join('|')})(?!\p{L})\.?`, 'giu');
  return (text) => text.replace(pattern, (printed, way: string) => englishOf.get(way.toLowerCase()) ?? printed);
}
