/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** An item that has to be there. A negative index counts from the end. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item at ${index}.`);
  return item;
}

/** Gathers items by a key, in order of first appearance. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first of the items with the highest score. */
export function bestBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!best || score > best.score) best = { item, score };
  }
  return best?.item;
}

export function largestGroup<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return bestBy(groupBy(items, keyOf).values(), (group) => group.length) ?? [];
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function findLast<Item>(items: readonly Item[], test: (item: Item) => boolean): Item | undefined {
  return [...items].reverse().find(test);
}
