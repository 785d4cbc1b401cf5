/** Builds this system's packages into release/. Arguments choose among the targets in electron-builder.yml. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { root, runScript } from './lib/project.js';
import { findOnPath } from './lib/runtimes.js';

/** Setting this fuse on an older Electron fails the build. */
const FIRST_WITH_FILE_PROTOCOL_FUSE = 29;

const LINUX = {
  // The deb installs under this name, and a space in that path stops Chromium's sandbox helper. The app, and so its
  // data folder, still take their name from package.json.
  productName: 'homeroom-arcade',
  // A deb has to name a home page, and the project has no website.
  extraMetadata: { homepage: 'file:///opt/homeroom-arcade/' },
};

/** @returns {import('electron-builder').Configuration} What electron-builder.yml can't know. */
function localConfiguration() {
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const electronVersion = electronDist && readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  const isOld = electronVersion && parseInt(electronVersion) < FIRST_WITH_FILE_PROTOCOL_FUSE;
  if (isOld) console.error(`Electron ${electronVersion} is no longer supported. Test this package, but don't ship it.`);
  return {
    ...(electronDist && { electronDist, electronVersion }),
    ...(!isOld && { electronFuses: { grantFileProtocolExtraPrivileges: false } }),
    ...(process.platform === 'linux' && LINUX),
  };
}

await runScript(async () => {
  await build();
  // Saves a download where the system has its own.
  const sevenZip = findOnPath('7za');
  if (sevenZip) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip;

  const builder = await import('electron-builder');
  const chosen = process.argv.slice(2);
  const targets = builder.Platform.current().createTarget(chosen.length > 0 ? chosen : undefined);
  const files = await builder.build({ projectDir: root, targets, config: localConfiguration(), publish: 'never' });
  console.log(files.join('\n'));
  return 0;
});
