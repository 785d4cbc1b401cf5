/** How long a runaway program takes to get its verdict, and how much memory. Built-in Python is all in one process. */
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '../../scripts/lib/project.js';
import { temporaryFolder } from '../support/folders.js';
import { atMost, report } from './measure.js';

const GAMES = ['football', 'bunco', 'rap'];
const RUNAWAYS = {
  'Long lines for ever': "while True: print('Rolled 1 2 3 ' * 50)",
  'One huge print': "print('Rolled 1 2 3 ' * 5_000_000)",
  'One endless step': 'print(9**9**9)',
  'A silent loop': 'while True: pass',
  'Filling the disk': 'file = open("log", "w")\nwhile True: file.write("x" * 9999)',
  'Filling the memory': 'rolls = []\nwhile True: rolls.append("x" * len(rolls) * 999)',
};

function check(game, work, spy) {
  const start = performance.now();
  const { stderr } = spawnSync(process.execPath, ['-r', spy, COMMAND, 'check', game, work], { encoding: 'utf8' });
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

export function benchRunaways() {
  const folder = temporaryFolder();
  const [spy, work] = [join(folder, 'spy.cjs'), join(folder, 'game.py')];
  writeFileSync(spy, "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
  for (const [name, source] of Object.entries(RUNAWAYS)) {
    writeFileSync(work, source);
    const runs = GAMES.map((game) => check(game, work, spy));
    const each = (figure) => runs.map((run, at) => `${GAMES[at]} ${run[figure].toFixed(1)}`).join(', ');
    const worst = (figure) => Math.max(...runs.map((run) => run[figure]));
    report(`${name}, to its verdict`, worst('seconds'), ' s', atMost(10), each('seconds'));
    report('Its peak memory', worst('megabytes'), ' MB', atMost(500), each('megabytes'));
  }
  rmSync(folder, { recursive: true });
}
