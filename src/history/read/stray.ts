// Text that no reader took for its own. It is known noise, or it is reported with its line.
import { isNoise } from '../sites/grammar/format.js';
import type { Gap } from './chunk.js';

const START_CUT_OFF = 'the start of the hand is cut off';
const END_CUT_OFF = 'the hand is cut off at its very start';
const UNKNOWN_HEADER = 'the hand is in no format that runout reads, or its first line is damaged';
const UNKNOWN_LAYOUT = 'the hands are in a language or layout that runout does not read';
const WRONG_ENCODING =
  'the hands are in another encoding than the file is read in; score joined files apart, or see `encoding`';
const PACKED = 'it is packed in a way that is not read; unpack it first, or use zip or gzip';
const NO_HISTORY = 'the file holds no hand in a format that runout reads';
const NO_HAND = 'the text is no part of any hand';
const UNDECODED =
  'the encoding changes here, and any number of hands may follow unread; score joined files apart, or see `encoding`';

/** The common kinds are known by their content, before this, unless their start is damaged or unusual. */
const RARE_ARCHIVE =
  /(?<!(?:^|[\\/])\._.*)\.(?:zip|rar|7z|xz|bz2|zst|zlib|lz4|lzma|lzo?|z|br|cab|cpio|iso|dmg|sitx?|z\d\d)$/i;
const EMPTY_ZIP = 'PK\x05\x06';
/** UTF-16 or UTF-32 that was read a byte at a time, and bytes of ASCII that were read in pairs. */
const WIDE_AS_BYTES = /(?:[ -~]\0{1,3}){12}/;
const BYTES_AS_WIDE = /[\u0900-\u7eff]{60}/;
/** V8 fails this at once on a string of single bytes, as most histories are. */
const BEYOND_LATIN = /[^\0-\xff]/;
/** What stands around the hands in JSON, XML and Markdown, and comments. */
const WRAPPING =
  /^(?:(?:[[\]{},\s]|"\w+" ?: ?\[|"(?:generatedAt|playerId|gameId|fromCache)" ?: ?(?:"[^"]*"|true|false|null))*|<.*|.*<\/\w+>|(?:#|\/\/)(?: .*)?|```\w*)$/;
/** A seat, an action, a street or cards, as some format or language writes them. */
const HAND_WORDS =
  /^\s*\p{L}+ ?\d\d? ?[:：] |^\s*(?:\p{L}+ ?\d\d?|\d\d?\.? ?\p{L}+) ?[:：-].*[(（].{0,4}\d|\b(?:[Pp]osts|[Cc]alls|[Rr]aises|[Bb]ets|collected) .{0,30}\d|\b(?:[Ff]olds|[Cc]hecks)\b|^\*\*+ .* \*\*|\[ ?(?:[2-9TJQKA]|10)[cdhs]\b|<(?:[Rr]ound|[Aa]ction|[Pp]layer|Seat)\b|"(?:action|player_id|street|seat|amount|cards)"|\b(?:actions|\w+_stacks|antes|players) ?=|\bd d[hb] |\bp\d+ (?:f|cc|cbr)\b| @ \S+"|-- \w+ing hand #/u;
/** A line that numbers a hand: it calls it one, or gives its time. The group is what comes before the number. */
const HEADER = /^(?=.*\d:\d\d|.{0,40}\b(?:hand|game)\b)([^\d"=<]{3,60}?)(?:# ?[A-Z]{0,4}\d|\d{7})/i;
/** A hand's own header takes no more lines than this. */
const OWN_HEADER = /^(?:.*\r?\n){0,3}/;
const TIMED_HEADER = /^[^\n\d"=<#]{3,60}(?:# ?[A-Z]{0,4}\d|\d{7}).{0,300}\d:\d\d/m;
/** A last line that breaks off in a header, before any format knows it. */
const CUT_HEADER =
  /^(?:(?:[A-Z][\w.]* ){0,3}(?:Hand|Game) #|\*{5} .{0,60}Hand History|\*{3} HEADER|Winamax Poker - (?!Tournament summary)|(?:\p{L}+ )?PokerStars (?:Zoom|Home|Hand|Game|#|№|n\.?[º°])|Mano n\.?º|"?-- \w+ing hand|\{\s*"ohh").*$/u;
/** PokerNow's JSON, in which no hand has come as far as its dealer's seat. */
const CUT_EXPORT = /^\s*\{\s*"generatedAt"[^}]*$|"playerId"[^{}]{0,2000}"hands"\s*:\s*\[\s*\{[^}]*$/;
/** Prose may mention a fold or a seat, but not in this share of its lines. */
const LEAST_SHARE_OF_HAND_WORDS = 0.2;
/** A file with fewer such lines in a passage is not taken for a history. */
const FEWEST_HAND_LINES = 4;
/** Enough of a line to judge it by. */
const JUDGED_LENGTH = 400;

/** What became of some lines, counted from 0. */
export interface Stray extends Pick<Gap, 'status' | 'reason'> {
  line: number;
  hasHeader: boolean;
}

interface Passage {
  line: number;
  hasHeader: boolean;
  lines: number;
  handLines: number;
}

export function otherEncodingAt(text: string): number {
  const wide = text.includes('\0') ? text.search(WIDE_AS_BYTES) : -1;
  return wide < 0 && BEYOND_LATIN.test(text) ? text.search(BYTES_AS_WIDE) : wide;
}

/** Where a hand that its reader gave up on runs into the next, whose header no format knows. */
export function unknownHeaderAt(text: string): number | null {
  const own = OWN_HEADER.exec(text)?.[0].length ?? 0;
  const at = text.slice(own).search(TIMED_HEADER);
  return at < 0 ? null : own + at;
}

/** What to say of a file in which no known hand was found. It is rejected if hands may have been lost with it. */
export function verdictOnFile(file: string, text: string): Pick<Gap, 'status' | 'reason'> {
  if (text.trim() === '') return { status: 'skipped', reason: 'the file is empty' };
  if (RARE_ARCHIVE.test(file) && !text.startsWith(EMPTY_ZIP)) return { status: 'rejected', reason: PACKED };
  const isHeaderAlone = endsInHeader(text) && text.split('\n').filter((line) => !isNoise(line)).length <= 2;
  if (isHeaderAlone || CUT_EXPORT.test(text)) return { status: 'rejected', reason: END_CUT_OFF };
  // Taken as UTF-16 or a byte at a time, ASCII is still there among the bytes, in one order or the other.
  const bytes = otherEncodingAt(text) < 0 ? undefined : Buffer.from(text, 'utf16le');
  const asAscii = (bytes: Buffer): string => bytes.toString('latin1').replaceAll('\0', '');
  if (bytes && (holdsHands(asAscii(bytes)) || holdsHands(asAscii(bytes.swap16())))) {
    return { status: 'rejected', reason: WRONG_ENCODING };
  }
  return holdsHands(text) ? { status: 'rejected', reason: UNKNOWN_LAYOUT } : { status: 'skipped', reason: NO_HISTORY };
}

function endsInHeader(text: string): boolean {
  const line = text.slice(text.lastIndexOf('\n') + 1);
  return CUT_HEADER.test(line) && !isNoise(line);
}

function holdsHands(text: string): boolean {
  return passagesIn(text).some(
    ({ lines, handLines }) => handLines >= Math.max(FEWEST_HAND_LINES, lines * LEAST_SHARE_OF_HAND_WORDS),
  );
}

/** One for each hand that `text` seems to hold, and for each stretch of other text. */
export function straysIn(text: string): Stray[] {
  if (text.trim() === '') return [];
  if (otherEncodingAt(text) >= 0) return [{ line: 0, hasHeader: true, status: 'rejected', reason: UNDECODED }];
  const strays: Stray[] = [];
  for (const { line, hasHeader, lines, handLines } of passagesIn(text)) {
    if (handLines >= lines * LEAST_SHARE_OF_HAND_WORDS) {
      strays.push({ line, hasHeader, status: 'rejected', reason: hasHeader ? UNKNOWN_HEADER : START_CUT_OFF });
    } else if (strays.at(-1)?.status !== 'skipped')
      strays.push({ line, hasHeader, status: 'skipped', reason: NO_HAND });
  }
  const last = strays.at(-1);
  if (last?.status === 'skipped' && (endsInHeader(text) || CUT_EXPORT.test(text))) {
    Object.assign(last, { status: 'rejected', reason: END_CUT_OFF });
  }
  return strays;
}

/** Hands in an unknown format are told apart by their first lines, which begin alike. */
function passagesIn(text: string): Passage[] {
  const passages: Passage[] = [];
  const stems = new Set<string>();
  let passage: Passage | undefined;
  for (const [line, whole] of text.split('\n').entries()) {
    const words = whole.slice(0, JUDGED_LENGTH);
    const isOfHand = HAND_WORDS.test(words) || /<round\b/.test(whole);
    if (isNoise(whole) || (!isOfHand && WRAPPING.test(whole.trim()))) continue;
    const stem = isOfHand ? undefined : HEADER.exec(words)?.[1];
    // A second line with a number, such as the table's, belongs to the same header.
    const hasHeader = stem !== undefined && (stems.has(stem) || !passage?.hasHeader || passage.handLines > 0);
    if (hasHeader) stems.add(stem);
    if (hasHeader || !passage) {
      passage = { line, hasHeader, lines: 0, handLines: 0 };
      passages.push(passage);
    }
    passage.lines++;
    if (isOfHand) passage.handLines++;
  }
  return passages;
}
