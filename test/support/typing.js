/** Real presses that all carry one time, since the gaps between a word's keys are what marks it as one. */
export async function typeWithoutGaps(page, keys) {
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const key of keys) {
    const text = key.length === 1 ? key : { Enter: '\r' }[key];
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key, text, timestamp });
  }
}
