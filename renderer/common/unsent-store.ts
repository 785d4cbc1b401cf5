/** Text that waits through a reload, but not through a quit. */

function inSession<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // The browser may forbid storage, and play goes on without it.
    return undefined;
  }
}

const keyOf = (name: string) => `homeroom unsent ${name}`;

export function keepUnsent(name: string, text: string): void {
  inSession((storage) => (text ? storage.setItem(keyOf(name), text) : storage.removeItem(keyOf(name))));
}

/** Gives it once. */
export function takeUnsent(name: string): string {
  const text = inSession((storage) => storage.getItem(keyOf(name)));
  keepUnsent(name, '');
  return text ?? '';
}
