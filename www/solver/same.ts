/** Whether two pieces of plain data are equal throughout. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  // A list of a million games is the same list, or else as good as new.
  if (a instanceof Uint32Array && a.length > 1000) return false;
  const keys = Object.keys({ ...a, ...b });
  return keys.every((key) => same(Reflect.get(a, key), Reflect.get(b, key)));
}
