/** Starts the built app, or a blank window of the same size, runs a scenario in it and prints the outcome. */
const { join } = require('node:path');
const { app, BrowserWindow, Menu } = require('electron');
const { createDriver } = require('./driver.cjs');
const scenarios = require('./scenarios.cjs');

const { subject, scenario, dataDir } = JSON.parse(process.env.BENCH);

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    const driver = createDriver(contents);
    const outcome = await driver
      .until(subject === 'app' ? '[data-action="Run"]' : 'body')
      .then(() => scenarios[scenario](driver))
      .catch((error) => ({ error: String(error) }));
    process.stdout.write(`${JSON.stringify(outcome)}\n`, () => app.quit());
  });
});

if (subject === 'app') {
  require('../../../dist/app/main.cjs');
} else {
  app.setPath('userData', dataDir);
  Menu.setApplicationMenu(null);
  app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 760 }).loadFile(join(__dirname, 'blank.html')));
}
