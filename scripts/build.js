import { build } from './lib/build.js';
import { runScript } from './lib/project.js';

await runScript(async () => {
  await build();
  return 0;
});
