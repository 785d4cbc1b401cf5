import { availableParallelism } from 'node:os';
import { sum } from '../engine/lists';
import { explore, oddsOf } from '../engine/odds/graph';
import { scoreDistribution } from '../engine/odds/score-distribution';
import { estimate, readGameCount, simulate } from '../engine/odds/simulation';
import { describeStrategy, readStrategy } from '../engine/odds/win-chances';
import { TaskRunner } from '../engine/odds/worker-link';
import { Refusal } from '../engine/refusal';
import { describeSetup, type Setup } from '../engine/setup';
import { percent } from '../engine/figures';
import { quote, readWholeNumber } from '../engine/words';
import { startWorker } from '../node/start-worker';
import { print, printJson } from './output';
import { clearProgress, showProgress } from './progress';

const MOST_THREADS = 64;
/** Fewer games than this are over before another thread has started. */
const GAMES_WORTH_A_THREAD = 5e6;

export interface SimulateOptions {
  games: string;
  strategy?: string;
  threads?: string;
  json?: boolean;
}

function readThreads(text: string | undefined, games: number): number {
  if (text === undefined)
    return Math.min(availableParallelism(), MOST_THREADS, Math.ceil(games / GAMES_WORTH_A_THREAD));
  const threads = readWholeNumber(text) ?? 0;
  if (threads >= 1 && threads <= MOST_THREADS) return threads;
  throw new Refusal(`--threads must be a whole number from 1 to ${MOST_THREADS}, not ${quote(text)}.`);
}

export async function runSimulation(setup: Setup, options: SimulateOptions): Promise<void> {
  const { game, rules, seed } = setup;
  const odds = oddsOf(game);
  const strategy = readStrategy(odds, options.strategy);
  const games = readGameCount(options.games);
  const runners = Array.from({ length: readThreads(options.threads, games) }, () => new TaskRunner(startWorker));

  const began = performance.now();
  const counts = await simulate({ game: game.id, rules, strategy, seed, games }, runners, (soFar) =>
    showProgress(sum(soFar) / games, percent(sum(soFar) / games, 0)),
  );
  const seconds = Math.round(performance.now() - began) / 1000;
  clearProgress();

  const isWin = odds.goal === 'win';
  const { value, interval, decimals } = estimate(
    counts,
    isWin ? undefined : scoreDistribution(explore(game, rules)).sd,
  );
  if (options.json) {
    return printJson({ games, ...(isWin ? { winRate: value, strategy } : { mean: value }), interval, seed, seconds });
  }
  const show = (figure: number) => (isWin ? percent(figure, decimals) : figure.toFixed(decimals));
  print(`${describeSetup(setup)}. ${isWin ? `${describeStrategy(strategy)}. ` : ''}Seed ${seed}.`);
  print(`Games played: ${games.toLocaleString('en')}, in ${seconds} s`);
  print(`${isWin ? 'Win rate' : 'Mean score'}: ${show(value)}`);
  if (interval) print(`95% interval: ${interval.map(show).join(' to ')}`);
}
