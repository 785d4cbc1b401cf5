import type { Game } from '../engine/game';
import { bunco } from './bunco';
import { football } from './football';
import { rap } from './rap';

export const games: readonly Game[] = [football, bunco, rap];
