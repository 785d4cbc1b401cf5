import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { PAGE } from '../../../scripts/lib/project.js';
import { writeCanvasZip } from '../../support/classes.js';
import { expect, test } from '../arcade.js';
import { choose, rowsOf, run } from '../checking.js';

test('Java needs the desktop app, feedback comes as a zip, and a reload keeps the results', async ({
  open,
  folder,
}) => {
  const arcade = await open();
  const { page, button } = arcade;
  await choose(
    arcade,
    'Bunco',
    'Check a class zip',
    writeCanvasZip(join(folder, 'class.zip'), 'bunco', ['b06', 'b07']),
  );
  await expect(page.getByText('Some of this work is in Java. Java needs the desktop app')).toBeVisible();
  await run(arcade);
  await expect(rowsOf(arcade)).toHaveText([/b06\s*To mark\s*Unsure.*needs the desktop app/s, /b07\s.*Broken/s]);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save feedback').click()]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual(['b06.html', 'b07.html']);

  await page.reload();
  await button('Open class.zip').click();
  await expect(rowsOf(arcade)).toHaveCount(2);
  await button('Check again').click();
  await expect(page.getByText('Choose it again, and your edits are kept.')).toBeVisible();
});

test('a folder that is dropped is checked', async ({ open }) => {
  const arcade = await open();
  await arcade.button('Check').click();
  const { x, y } = await arcade.page.getByRole('region', { name: 'A class' }).boundingBox();
  const mouse = await arcade.page.context().newCDPSession(arcade.page);
  const data = { items: [], files: [join(process.cwd(), 'test/students/bunco')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await mouse.send('Input.dispatchDragEvent', { type, x: x + 30, y: y + 30, data });
  await run(arcade);
  await expect(rowsOf(arcade).filter({ hasText: 'b07' })).toContainText('Broken');
});

test('the page, with Python in it, is at most 12 MB', () => {
  expect(statSync(PAGE).size).toBeLessThanOrEqual(12e6);
});
