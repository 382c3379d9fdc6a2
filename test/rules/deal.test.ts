import { describe, expect, test } from 'vitest';
import { GAME_NAMES } from '../../src/evaluator/games.js';
import { NAMES, playSession } from '../../src/rules/session.js';
import { writePhh, writePokerStars } from '../../src/rules/write-history.js';
import { runout } from '../helpers/cli.js';
import { byName, dealt, scoreText } from '../helpers/histories.js';

describe('deal', () => {
  const tables = [...GAME_NAMES.map((game) => [game, 6, 150]), ['holdem', 2, 300], ['holdem', 10, 600]];

  test.each(tables)("%s for %i: both forms score to the engine's own results", async (game, players, hands) => {
    const played = [...playSession({ hands, players, seed: 3, game })];
    const results = played.map(({ result }) => Object.fromEntries(result.net.map((net, seat) => [NAMES[seat], net])));
    const phh = played.map(writePhh).join('');
    const texts = [played.map(writePokerStars).join(''), phh, phh.replace(/^finishing_stacks.*/gm, '')];
    const scores = [];
    for (const text of texts) scores.push(await scoreText(text));
    for (const scored of scores) {
      expect(scored.map((hand) => byName(hand))).toEqual(results);
      expect(scored.map((hand) => byName(hand, 'evNet'))).toEqual(scores[0].map((hand) => byName(hand, 'evNet')));
      expect(scored.every((hand) => hand.payoutMatches && hand.game === game)).toBe(true);
    }
    expect(played.some(({ result }) => result.showdown)).toBe(true);
  });

  test('a seed gives the same hands again, and another seed others', () => {
    expect(dealt(20, '--seed', '1')).toBe(dealt(20));
    expect(dealt(20, '--seed', '2')).not.toBe(dealt(20));
    const { stdout, stderr } = runout(['deal', '--seed', 'random']);
    expect(dealt(10, '--seed', /^seed (\d+)/.exec(stderr)[1])).toBe(stdout);
  });

  test.each([
    ['--players', '11'],
    ['--hands', '0'],
  ])('%s %s is refused', (flag, value) => {
    expect(runout(['deal', flag, value])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(flag),
    });
  });
});
