/** The app as a player finds it: by role and name. */
export function playerAt(page) {
  const player = {
    page,
    log: page.getByRole('log', { name: 'Console' }),
    prompt: page.getByRole('textbox', { name: 'Command' }),
    stage: page.getByRole('region', { name: /stage$/ }),
    dialog: page.getByRole('dialog'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    field: (name) => page.getByLabel(name, { exact: true }),

    async type(...lines) {
      for (const line of lines) {
        await player.prompt.fill(line);
        await player.prompt.press('Enter');
      }
    },

    /** Chooses from the screen's More menu. */
    async more(name) {
      await page.locator('summary', { hasText: /^More$/ }).click();
      await player.button(name).click();
    },

    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },

    /** Goes straight to the bridge, to set a scene that a test isn't about. */
    request: (name, argument) => page.evaluate(([...message]) => window.arcade.request(...message), [name, argument]),
  };
  return player;
}
