import { parseArgs } from 'node:util';
import { EXTENSION } from '../engine/saved-game';

export interface LaunchOptions {
  game?: string;
  seed?: string;
  outcomes?: string;
  rules: string[];
  dataDir?: string;
  file?: string;
}

/** Unknown flags are let through, because Chromium reads its own from the same list. */
export function readLaunchOptions(args: string[]): LaunchOptions {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    options: { game: text, seed: text, outcomes: text, rule: { ...text, multiple: true }, 'data-dir': text },
    strict: false,
  });
  // A flag with nothing after it comes back as true.
  const given = (value: unknown) => (typeof value === 'string' ? value : undefined);
  return {
    game: given(values.game),
    seed: given(values.seed),
    outcomes: given(values.outcomes),
    rules: [values.rule ?? []].flat().map((rule) => given(rule) ?? ''),
    dataDir: given(values['data-dir']),
    file: positionals.find((path) => path.toLowerCase().endsWith(`.${EXTENSION}`)) ?? positionals[0],
  };
}
