import { build, runScript } from './lib/project.js';

await runScript(async () => {
  await build();
  return 0;
});
