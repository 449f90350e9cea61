export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export function milliseconds(time) {
  return `${Number(time.toPrecision(3)).toLocaleString("en")} ms`;
}

export function cost({ time, megabytes }) {
  return `${milliseconds(time)}, ${Math.round(megabytes)} MB`;
}

export function ratio(a, b) {
  return `${(a / b).toFixed(a < b ? 2 : 1)}×`;
}

/** Starts a Markdown table. */
export function head(...titles) {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

export function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}
