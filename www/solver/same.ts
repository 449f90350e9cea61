/** Whether two pieces of plain data are equal throughout. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const keys = Object.keys({ ...a, ...b });
  return keys.every((key) => same(Reflect.get(a, key), Reflect.get(b, key)));
}
