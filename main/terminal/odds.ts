import { range, sum } from '../engine/lists';
import { exactOdds, type ExactWin } from '../engine/odds/exact-odds';
import { explore } from '../engine/odds/graph';
import { CUT_OFF, type ScoreDistribution } from '../engine/odds/score-distribution';
import { describeStrategy } from '../engine/odds/win-chances';
import { describeSetup, type Setup } from '../engine/setup';
import { percent } from '../engine/figures';
import { print, printJson } from './output';

function printWinChances({ win }: ExactWin): void {
  print('Strategy       Chance to win');
  for (const [strategy, chance] of Object.entries(win).sort(([, one], [, other]) => other - one)) {
    print(describeStrategy(strategy).padEnd(15) + percent(chance, 6).padStart(13));
  }
}

/** One grid for each page of the map, with the first letter of the best call in each cell. */
function printBestCalls({ map, axes: [pageName, xName, yName], calls }: ExactWin): void {
  print();
  print(`Best call: ${calls.map((call) => `${call.charAt(0)} ${call}`).join(', ')}, = no difference`);
  const farthest = Math.max(...map.map(({ at }) => at[1]));
  const columns = range(1, farthest).reverse();
  const ruler = columns.filter((x) => x % 5 === 0).map((x) => String(x).padEnd(5));

  for (const page of [...new Set(map.map(({ at }) => at[0]))].sort((one, other) => one - other)) {
    const cells = map.filter(({ at }) => at[0] === page);
    print();
    print(`${pageName} ${page}. Across: ${xName.toLowerCase()}. Rows: ${yName.toLowerCase()}.`);
    print(`${' '.repeat(4 + (farthest % 5))}${ruler.join('')}`.trimEnd());
    for (const y of [...new Set(cells.map(({ at }) => at[2]))].sort((one, other) => other - one)) {
      const letters = new Map(cells.filter(({ at }) => at[2] === y).map(({ at, best }) => [at[1], best?.[0] ?? '=']));
      print(`${String(y).padStart(3)} ${columns.map((x) => letters.get(x) ?? ' ').join('')}`.trimEnd());
    }
  }
}

function printDistribution({ mean, sd, distribution }: ScoreDistribution): void {
  const tallest = Math.max(...distribution);
  const atLeast = (score: number) => sum(distribution.slice(score));
  print(`Mean score ${mean.toFixed(6)}, standard deviation ${sd.toFixed(6)}`);
  print();
  print('Score     Chance   At least');
  let score = 0;
  for (; atLeast(score) >= 0.001; score++) {
    const chance = distribution[score] ?? 0;
    const figures = [chance, atLeast(score)].map((figure) => percent(figure, 4).padStart(11)).join('');
    print(`${String(score).padStart(5)}${figures}  ${'#'.repeat(Math.round((40 * chance) / tallest))}`.trimEnd());
  }
  print();
  print(`${score} or more: ${percent(atLeast(score), 4)}. --json lists every score, until under ${CUT_OFF} is left.`);
}

export function showOdds(setup: Setup, json: boolean): void {
  const exact = exactOdds(explore(setup.game, setup.rules));
  if (json) {
    const { game } = setup;
    const figures =
      exact.goal === 'win' ? { win: exact.win } : { mean: exact.mean, sd: exact.sd, distribution: exact.distribution };
    return printJson({ game: game.id, ...figures });
  }
  print(describeSetup(setup));
  print();
  if (exact.goal === 'score') return printDistribution(exact);
  printWinChances(exact);
  printBestCalls(exact);
}
