/** What the name of a file or a folder says about it. */

/** What an operating system leaves in any folder. It is nobody's work. */
const LITTER = /^(\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini)$/i;
/** What editors and builds leave in a project. */
const TOOLING = /^(\..*|__pycache__|node_modules|venv|site-packages)$/i;
const BUILT = /\.(class|pyc|iml)$/i;
/** Schoology's "Revision 2 - Late", and Teams' "Version 2". */
const ATTEMPT = /^(?:Revision|Version) (\d+)(?: - (.+))?$/i;

const MOST_NAMED = 5;

export const isLitter = (name: string) => LITTER.test(name);
export const isTooling = (name: string) => TOOLING.test(name);
export const isBuilt = (name: string) => BUILT.test(name);

export const byName = new Intl.Collator('en', { numeric: true }).compare;

export function attemptIn(folder: string): { number: number; isLate: boolean } | undefined {
  const [, number, status = ''] = ATTEMPT.exec(folder) ?? [];
  return number === undefined ? undefined : { number: Number(number), isLate: /^late/i.test(status) };
}

/** Editors add `.txt`, and browsers add ` (1)` to a later copy. */
export function tidyName(name: string): { name: string; copy: number } {
  const [, stem = name, copy = '0', ending = ''] =
    /^(.+?)(?: ?\((\d+)\))?(\.(?:py|pyw|ipynb|java|zip))(?:\.txt)?$/i.exec(name) ?? [];
  return { name: stem + ending.toLowerCase(), copy: Number(copy) };
}

/** Short enough for a sentence, however many there are. */
export function someOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export const laterCopyNote = (taken: string, others: string[]) =>
  `${taken} was taken as the latest copy, in place of ${someOf(others)}.`;
