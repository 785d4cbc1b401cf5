import type { Game } from '../engine/game';
import { bunco } from './bunco';
import { football } from './football';
import { rap } from './rap';
import { season } from './season';

/** The assignments, which have house rules, a rule sheet and a checker. */
export const games: readonly Game[] = [football, bunco, rap];

/** All that can be played and saved. */
export const playable: readonly Game[] = [...games, season];
