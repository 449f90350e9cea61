// States as links and as snippets.

import { fromEntries, isOn, type State, toEntries } from "../state.js";

/** Mail programs and course sites cut longer links. */
const LONGEST_LINK = 8000;

export interface Link extends State {
  /** No site around the element. */
  embed: boolean;
}

export function fromHash(hash: string): Link {
  const entries = new URLSearchParams(hash.replace(/^#/, ""));
  return { ...fromEntries(entries), embed: isOn(entries.get("embed")) };
}

/** Undefined if the state is too long for a link. */
export function toHash(state: State, embed: boolean): string | undefined {
  if ((state.position?.length ?? 0) > LONGEST_LINK) return undefined;
  const entries = new URLSearchParams(toEntries(state));
  if (embed) entries.set("embed", "1");
  // These are safe after a #, and keep a rule readable.
  const hash = `#${entries}`.replace(/%3A|%2C(?!$)/g, decodeURIComponent);
  return hash.length > LONGEST_LINK ? undefined : hash;
}

export function iframeSnippet(address: string): string {
  return `<iframe src="${escaped(address)}" title="Last Move" width="100%" height="560"></iframe>`;
}

export function elementSnippet(state: State, script: string): string {
  const attributes = toEntries(state).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const fallback = "This solver needs JavaScript, and permission to load lastmove.js.";
  return `<script src="${escaped(script)}"></script>\n<last-move${attributes.join("")}>${fallback}</last-move>`;
}

/** Line ends and braces are escaped too, for the sake of Markdown and template languages. */
function escaped(text: string): string {
  return text.replace(/[&"<>{}\r\n]/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}
