/** Builds the command when npm installs or packs the project. */
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from './lib/build.js';
import { root, runScript } from './lib/project.js';

/**
 * For `npm install -g <git URL>`, npm links the package's place to a temporary clone, unpacks through that link and
 * then deletes the clone, which leaves no command. With a real folder back in its place, the install works.
 */
function unlinkTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/homeroom-arcade');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

await runScript(async () => {
  await build();
  unlinkTemporaryClone();
  return 0;
});
