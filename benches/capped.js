// One library call in a process of its own, under a cap on memory and time. Linux only.

import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";

/** A million solutions take 500 MB as objects, so `solveAll` may have a larger JavaScript heap. */
const capsFor = (name) => [
  `--max-old-space-size=${name === "solveAll" ? 1024 : 256}`,
  "--wasm-max-mem-pages=6144",
];
const MOST_SECONDS = 90;

const CHILD = `
  import { readFileSync } from "node:fs";
  const library = await import(process.argv[1]);
  const [name, ...args] = JSON.parse(readFileSync(0, "utf8"));
  await library.solve("nim", "1");
  const start = performance.now();
  const outcome = await library[name](...args).then(() => "solved", (error) => error.code ?? String(error));
  const time = performance.now() - start;
  // Unlike getrusage, this peak leaves out what the parent held.
  const [, peak] = readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/);
  console.log(JSON.stringify({ outcome, time, megabytes: (peak * 1024) / 1e6 }));`;

export const capped = (...call) => cappedIn("dist", call);

/** With the library that is built in this folder. */
export function cappedIn(dist, call) {
  const { stdout, status } = spawnSync(
    process.execPath,
    [
      ...capsFor(call[0]),
      "--input-type=module",
      "--eval",
      CHILD,
      pathToFileURL(`${dist}/library.js`).href,
    ],
    {
      input: JSON.stringify(call),
      timeout: 1000 * MOST_SECONDS,
    },
  );
  if (status !== 0)
    throw new Error(`${call[0]}(${call[1].slice(0, 40)}) broke the cap on memory or time`);
  return JSON.parse(stdout);
}
