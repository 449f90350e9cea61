// What a pupil does with one rule's table: marking it, checking it and taking it away.

import type { Pattern, RuleBook } from "../../build/lastmove.js";
import { type Marks, outcomeOf } from "./grid.js";

interface Sheet {
  rules: RuleBook | undefined;
  group: number;
  marks: Marks;
  notice: string;
  /** Go as far as it takes to prove a period. */
  seek: boolean;
  selected?: number;
  filled?: boolean;
}

export function blankSheet(rules: RuleBook | undefined, group: number): Sheet {
  return { rules, group, marks: new Map(), notice: "", seek: false };
}

export function checked(pattern: Pattern, marks: Marks): string {
  const marked = [...marks.keys()]
    .filter((heap) => heap < pattern.wins.length)
    .sort((a, b) => a - b);
  const wrong = marked.filter((heap) => marks.get(heap) !== outcomeOf(pattern, heap));
  if (marked.length === 0) return "Mark some cells first.";
  const score = `${marked.length - wrong.length} of ${marked.length} right.`;
  return wrong.length > 0 ? `${score} Look again at ${wrong[0]}.` : score;
}

/** With `marks`, the pupil's own in place of the answers. */
export function asCsv(pattern: Pattern, marks: Marks | undefined): string {
  const values = marks ? undefined : pattern.values;
  const lines = [values ? "heap,outcome,value" : "heap,outcome"];
  for (let heap = pattern.first; heap < pattern.wins.length; heap++) {
    const outcome = marks ? (marks.get(heap) ?? "") : outcomeOf(pattern, heap);
    lines.push(values ? `${heap},${outcome},${values[heap]}` : `${heap},${outcome}`);
  }
  return `${lines.join("\r\n")}\r\n`;
}
