/** Apart from the games' own registry, so that starting the app or playing a game loads none of this. */
import type { Checker } from '../check/judging/checker';
import { buncoChecker } from './bunco/check';
import { footballChecker } from './football/check';
import { rapChecker } from './rap/check';

export const CHECKERS: Record<string, Checker> = { football: footballChecker, bunco: buncoChecker, rap: rapChecker };

export function checkerFor(game: string): Checker {
  const checker = CHECKERS[game];
  if (!checker) throw new Error(`${game} has no checker.`);
  return checker;
}
