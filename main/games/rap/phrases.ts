/** Wording that the MC, the sheet and the stage share. */
import { rounded } from '../../engine/figures';
import { testRhyme, type RhymeTest } from './rhyme';
import type { Contestant, Pair, Rules, Verdict, Who } from './rules';

/** Right-to-left text would pull the numbers beside it out of order, unless it is isolated. */
export function isolate(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** Equal names are told apart by contestant number. */
export function nameOf(contestants: Pair<Contestant>, who: Who): string {
  const [first, second] = contestants.map(({ name }) => name.normalize('NFC').toLowerCase());
  const name = isolate(contestants[who].name);
  return first === second ? `${name} (contestant ${who + 1})` : name;
}

/** Two decimals at most, unless that would make different finals look equal. Three always tell them apart. */
export function showFinals({ tallies: [first, second], winner }: Verdict): Pair<string> {
  const needsThird = winner !== undefined && rounded(first.final) === rounded(second.final);
  const show = (final: number) => (needsThird ? final.toFixed(3) : rounded(final));
  return [show(first.final), show(second.final)];
}

export function showEndings({ endings }: RhymeTest): string {
  return endings.map((ending) => `"${isolate(ending)}"`).join(' and ');
}

/** Points to the `letters` rule where it would decide the other way. */
export function lettersTip(lines: string[], rules: Rules): string | undefined {
  const byLetters = testRhyme(lines, 'letters').rhymes;
  if (byLetters === testRhyme(lines, rules.rhyme).rhymes) return undefined;
  const verdict = byLetters ? 'would rhyme' : 'would not rhyme';
  return `With the house rule rhyme=letters, which ignores case and punctuation, these lines ${verdict}.`;
}
