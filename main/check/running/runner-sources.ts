/** Each language's runner is bundled as text, so it travels with the code. */
import type { Language } from '../work';
import type { SourceFile } from './records';

const SOURCES = import.meta.glob<string>(['./python/**/*.py', './java/**/*.java'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function runnerSources(language: Language): SourceFile[] {
  const prefix = `./${language}/`;
  return Object.entries(SOURCES).flatMap(([path, text]) =>
    path.startsWith(prefix) ? [{ name: path.slice(prefix.length), text }] : [],
  );
}
