// The proof of octal 0.376, against `ogs` making just the values that it needs. It takes minutes.

import { capped } from "./capped.js";
import { cost, head, milliseconds, ratio, row } from "./report.js";
import { buildPeers, ogs } from "./side-by-side.js";

const NEEDED = 2 * (2_268_248 + 4) + 3;

export function measure() {
  buildPeers();
  const ours = capped("period", "octal:0.376");
  const best = Math.min(...ogs("0.376", NEEDED).map((solver) => solver().time));
  head("Work", "Ours", "`ogs`, native", "Our speed", "Aim");
  row(
    "Proving the period of octal 0.376",
    cost(ours),
    milliseconds(best),
    ratio(best, ours.time),
    "5×",
  );
}
