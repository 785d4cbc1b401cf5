/** A teacher with two copies open, on one data folder. A window asks for a refresh when it comes to the front. */
import { expect, test } from 'vitest';
import { startHost } from '../../support/host';

async function withList(text) {
  const arcade = await startHost();
  await arcade.request('newSeasonCode');
  await arcade.request('go', 'contest');
  await arcade.request('typeContestList', text);
  return arcade;
}

test("the open class list takes up the other copy's lines, and stays open beside its new code", async () => {
  const first = await withList('Ada');
  const { code, textRevision } = first.view.contest;
  const second = await startHost(first.folder);
  await second.request('go', 'contest');
  await second.request('typeContestList', 'Ada\nBo');
  await second.request('newSeasonCode');

  await first.request('refresh');
  expect(await first.request('contestList')).toBe('Ada\nBo');
  expect(first.view.contest.textRevision).not.toBe(textRevision);
  expect(first.view.contest.lists.map((list) => list.code)).toEqual([code, second.view.contest.code]);
});

test("a file dropped on the copy behind is added to the other copy's lines", async () => {
  const first = await withList('Ada');
  const second = await startHost(first.folder);
  await second.request('go', 'contest');
  await second.request('typeContestList', 'Ada\nBo');
  await first.request('addContestFiles', [{ name: 'late.txt', size: 2, bytes: new TextEncoder().encode('Cy') }]);
  expect(await first.request('contestList')).toBe('Ada\nBo\nCy');
});

test("the class's scores take up the other copy's", async () => {
  const first = await startHost();
  await first.request('go', 'odds');
  await first.request('pasteScores', '7');
  const second = await startHost(first.folder);
  await second.request('go', 'odds');
  await second.request('pasteScores', '7 12');

  await first.request('refresh');
  expect(first.view.odds).toMatchObject({ classScores: [7, 12], form: { scores: '7 12' } });
});

test.each([true, false])('with no other copy, the boxes stay as they were typed (keeping: %s)', async (keepGames) => {
  const arcade = await withList('Ada');
  await arcade.request('go', 'odds');
  await arcade.request('pasteScores', '7');
  await arcade.request('changeSettings', { keepGames });
  await arcade.request('pasteScores', '7\n12\n');
  await arcade.request('go', 'contest');
  await arcade.request('typeContestList', 'Ada\nBo\n');
  const { textRevision } = arcade.view.contest;

  await arcade.request('refresh');
  expect([await arcade.request('contestList'), arcade.view.contest.textRevision]).toEqual(['Ada\nBo\n', textRevision]);
  await arcade.request('go', 'odds');
  expect(arcade.view.odds.form.scores).toBe('7\n12\n');
});
