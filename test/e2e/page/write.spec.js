/** What the page can't do with a program, and how it says so. */
import { expect, test } from '../arcade.js';
import { writing } from '../writing.js';

test('Java can be edited, and says what it needs', async ({ open }) => {
  const arcade = await open();
  const { editor, write } = await writing(arcade, 'Bunco');
  await arcade.more('New Java program');
  await expect(arcade.page.getByText('Java needs the desktop app')).toBeVisible();
  await write('public class Bunco {}');
  await expect(editor).toHaveText('public class Bunco {}');
  const [download] = await Promise.all([arcade.page.waitForEvent('download'), arcade.button('Save').click()]);
  expect(download.suggestedFilename()).toBe('Bunco.java');
});

test('with Keep my games off, leaving unsaved work asks first', async ({ open }) => {
  const arcade = await open();
  const { page } = arcade;
  await arcade.request('changeSettings', { keepGames: false });
  const { editor, write } = await writing(arcade);
  await write('print(1)');
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();
  await expect(editor).toHaveText('print(1)');
});
