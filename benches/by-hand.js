// The loops that a good contest programmer would write for one rule each. Each gives a Grundy value.

function mex(seenAt, stamp) {
  let value = 0;
  while (seenAt[value] === stamp) value++;
  return value;
}

function gcd(a, b) {
  while (b > 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export function half(last) {
  const [values, seenAt] = [new Int32Array(last + 1), new Int32Array(last + 2)];
  for (let heap = 1; heap <= last; heap++) {
    for (let left = heap - (heap >> 1); left < heap; left++) seenAt[values[left]] = heap;
    values[heap] = mex(seenAt, heap);
  }
  return values[last];
}

export function coprime(last) {
  const [values, seenAt] = [new Int32Array(last + 1), new Int32Array(last + 2)];
  for (let heap = 1; heap <= last; heap++) {
    for (let take = 1; take <= heap; take++)
      if (gcd(take, heap) === 1) seenAt[values[heap - take]] = heap;
    values[heap] = mex(seenAt, heap);
  }
  return values[last];
}

export function takeOrSplit(last) {
  const [values, seenAt] = [new Int32Array(last + 1), new Int32Array(4 * last)];
  for (let heap = 1; heap <= last; heap++) {
    for (let left = 0; left < heap; left++) seenAt[values[left]] = heap;
    for (let part = 1; 2 * part <= heap; part++) seenAt[values[part] ^ values[heap - part]] = heap;
    values[heap] = mex(seenAt, heap);
  }
  return values[last];
}

export function queen(last) {
  const side = last + 1;
  const [values, seenAt] = [new Int32Array(side * side), new Int32Array(3 * side)];
  for (let a = 0; a < side; a++) {
    for (let b = 0; b < side; b++) {
      const cell = a * side + b;
      for (let take = 1; take <= a; take++) seenAt[values[cell - take * side]] = cell + 1;
      for (let take = 1; take <= b; take++) seenAt[values[cell - take]] = cell + 1;
      for (let take = 1; take <= a && take <= b; take++)
        seenAt[values[cell - take * (side + 1)]] = cell + 1;
      values[cell] = mex(seenAt, cell + 1);
    }
  }
  return values.at(-1);
}

export function twoPiles(goal) {
  const side = 2 * goal;
  const [values, seenAt] = [new Uint8Array(side * side), new Int32Array(6)];
  for (let a = goal - 2; a >= 1; a--) {
    for (let b = goal - 1 - a; b >= 1; b--) {
      const cell = a * side + b;
      seenAt[values[cell + side]] = cell;
      seenAt[values[cell + 1]] = cell;
      seenAt[values[cell + a * side]] = cell;
      seenAt[values[cell + b]] = cell;
      values[cell] = mex(seenAt, cell);
    }
  }
  return values[side + 1];
}
