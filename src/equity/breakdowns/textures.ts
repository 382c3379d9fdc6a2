import { ACE, RANK_LETTERS, SUIT_COUNT } from '../../cards/card.js';
import { type CardSet, countRanks, highestRank, ranksIn, ranksInSuit } from '../../cards/card-set.js';
import type { Group } from '../../engines/core/job.js';
import { FLOP_SIZE, type Game } from '../../evaluator/games.js';
import { HAND_SIZE } from '../../evaluator/value.js';

const BY_HIGH_CARD = [...RANK_LETTERS].map((letter) => `${letter}-high` as const);

/** A flop has one texture of each family. */
export const TEXTURE_FAMILIES = {
  suits: ['rainbow', 'two-tone', 'monotone'],
  pairs: ['unpaired', 'paired', 'trips'],
  straights: ['connected', 'disconnected'],
  'high-card': BY_HIGH_CARD.toReversed(),
} as const;

export type TextureFamily = keyof typeof TEXTURE_FAMILIES;
export type Texture = (typeof TEXTURE_FAMILIES)[TextureFamily][number];

function fitInStraight(ranks: number): boolean {
  return highestRank(ranks) - highestRank(ranks & -ranks) < HAND_SIZE;
}

/** Whether two more cards can make a straight. The ace also plays below the lowest rank of the deck. */
function allowsStraight(game: Game, ranks: number): boolean {
  const withLowAce = ranks >> ACE ? ((ranks ^ (1 << ACE)) << 1) | (1 << game.lowestRank) : ranks;
  return countRanks(ranks) === FLOP_SIZE && (fitInStraight(ranks) || fitInStraight(withLowAce));
}

function texturesOf(game: Game, flop: CardSet): Texture[] {
  const ranks = ranksIn(flop);
  let suits = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) if (ranksInSuit(flop, suit) !== 0) suits++;
  return [
    TEXTURE_FAMILIES.suits[FLOP_SIZE - suits],
    TEXTURE_FAMILIES.pairs[FLOP_SIZE - countRanks(ranks)],
    allowsStraight(game, ranks) ? 'connected' : 'disconnected',
    BY_HIGH_CARD[highestRank(ranks)],
  ];
}

/** Every texture that a flop of the game can have. */
export function texturesOfGame(game: Game): { texture: Texture; family: TextureFamily }[] {
  const missing: readonly Texture[] = BY_HIGH_CARD.slice(0, game.lowestRank);
  return Object.entries(TEXTURE_FAMILIES)
    .flatMap(([family, textures]) => textures.map((texture) => ({ texture, family: family as TextureFamily })))
    .filter(({ texture }) => !missing.includes(texture));
}

/** A group for each texture, of `flops` whose cells are counted from `firstCell`. */
export function textureGroups(game: Game, flops: readonly CardSet[], firstCell: number): Group[] {
  const groups = new Map(texturesOfGame(game).map(({ texture }) => [texture, [] as number[]]));
  flops.forEach((flop, cell) => {
    for (const texture of texturesOf(game, flop)) groups.get(texture)?.push(firstCell + cell);
  });
  return [...groups].map(([name, cells]) => ({ by: 'texture', name, cells, combos: 0 }));
}
