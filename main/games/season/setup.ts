import { readCode } from '../../engine/game-code';
import { Refusal } from '../../engine/refusal';
import { quote } from '../../engine/words';
import { season } from '.';

/** Gives the code's seed. */
export function readSeasonCode(text: string): string {
  const code = readCode([season], text);
  if (!code) throw new Refusal(`${quote(text)} is not a season code, which starts with S and has eight symbols.`);
  return code.seed;
}
