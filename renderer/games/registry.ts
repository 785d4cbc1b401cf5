import { bunco } from './bunco';
import { football } from './football';
import { rap } from './rap';
import { season } from './season';
import type { Stage } from './stage';

const stages: Record<string, Stage> = { football, bunco, rap, season };

export function stageOf(game: string): Stage {
  const stage = stages[game];
  if (!stage) throw new Error(`No stage is registered for ${game}.`);
  return stage;
}
