/** The installers can't be built on every machine, so what labs rely on is held in their configuration. */
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { EXTENSION } from '../../main/engine/saved-game';

const text = readFileSync('electron-builder.yml', 'utf8');
const config = parse(text);
const { name, productName, bin } = JSON.parse(readFileSync('package.json', 'utf8'));

test('Windows installs are per machine and never one-click, for AppLocker and for /S', () => {
  expect(config).toMatchObject({ nsis: { perMachine: true, oneClick: false }, msi: { perMachine: true } });
  expect(config.win.target).toEqual(['nsis', 'msi', 'zip']);
});

test('there is a deb, and it keeps the standard install script that adds the AppArmor profile', () => {
  expect(config.linux.target).toContain('deb');
  expect(config.deb.afterInstall).toBeUndefined();
});

test('saved games open the app, and every asset that the packages name is there', () => {
  expect(config.fileAssociations).toMatchObject([{ ext: EXTENSION }]);
  expect(text.match(/assets\/[\w./-]+/g).filter((path) => !existsSync(path))).toEqual([]);
});

test.each([
  ['homeroom', [`../${name}`, `../MacOS/${productName}`, `app.asar/${bin.homeroom}`]],
  ['homeroom.cmd', [`../${productName}.exe`, `app.asar/${bin.homeroom}`]],
  ['homeroom-deb', [`/opt/${name}/resources/bin/homeroom`]],
])('the wrapper %s names what is installed', (wrapper, paths) => {
  const script = readFileSync(`assets/bin/${wrapper}`, 'utf8').replaceAll('\\', '/');
  for (const path of paths) expect(script).toContain(path);
});
