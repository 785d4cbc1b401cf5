import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { patterned, playSeason } from '../support/seasons';
import { homeroom } from './command';

function listOf(lines) {
  const path = join(scratchFolder(), 'results.csv');
  writeFileSync(path, lines.join('\n'));
  return path;
}

test('a season is played as JSON, and its result code ranks with the same figures', () => {
  const { json, status } = homeroom('season --seed x --json', 'r\np\n'.repeat(150));
  const { season, won, cost, result } = json.at(-1);
  expect(status).toBe(0);
  expect(json.find(({ type }) => type !== 'note')).toMatchObject({
    type: 'drive',
    number: 1,
    rules: { 'pass-chance': 50 },
  });
  expect(json.filter(({ type }) => type === 'drive')).toHaveLength(10);
  expect(homeroom(['season', season, '--json'], 'r\np\n'.repeat(150)).json).toEqual(json);
  expect(homeroom(['standings', season, listOf([`Ada,${result}`]), '--json']).json).toEqual([
    { type: 'standing', name: 'Ada', won, cost },
  ]);
});

test('a thousand results are ranked, best calls first', () => {
  const seasons = Array.from({ length: 50 }, (_, number) => playSeason(patterned(number * 79)));
  const lines = Array.from({ length: 1000 }, (_, student) => `Student${student};${seasons[student % 50].result}`);
  const costs = homeroom(['standings', seasons[0].season, listOf(lines), '--json']).json.map(({ cost }) =>
    Math.round(cost * 100),
  );
  expect(costs).toHaveLength(1000);
  expect(costs).toEqual([...costs].sort((one, other) => one - other));
});
