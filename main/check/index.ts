/** All that the app needs of the checker. It is loaded on first use. */
export { checkWork } from './check-work';
export { findWork } from './intake/find-work';
export { guessGame, holdsJava } from './intake/guess-game';
export { listWork } from './intake/read-work';
export { NEEDS_DESKTOP } from './work';
