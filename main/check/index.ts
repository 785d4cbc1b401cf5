/** All that the app needs of the checker. It is loaded on first use. */
export { checkWork, NEEDS_DESKTOP } from './check-work';
export { findWork } from './intake/find-work';
export { guessGame, holdsJava } from './intake/guess-game';
export { listWork } from './intake/read-work';
