/** All that the desktop app needs of the checker. It is loaded on first use. */
import type { Checking } from '../../host/platform';
import { checkWork } from './check-work';
import { findWork } from '../../check/intake/find-work';
import { guessGame } from '../../check/intake/guess-game';
import { findInterpreter } from './interpreters';

export const checking: Checking = { findWork, guessGame, checkWork, findInterpreter };
