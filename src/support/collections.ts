/** What `cache` has for `key`, which is made and kept if it has nothing yet. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make(key);
    cache.set(key, value);
  }
  return value;
}

/**
 * `items.map(make)`, for lists that every hand passes on. V8 lays out the result of `map` differently once it has
 * optimised the caller, and each function that reads the list then has to be compiled again.
 */
export function mapped<Item, Result>(items: readonly Item[], make: (item: Item, at: number) => Result): Result[] {
  const results: Result[] = new Array(items.length);
  for (let at = 0; at < items.length; at++) results[at] = make(items[at], at);
  return results;
}
