/** Gives a function that picks whole numbers below its argument, the same ones on every run. */
export function seeded(seed) {
  let state = seed;
  return (end) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * end);
  };
}
