// Handing text to the user.

export type Copied = "copied" | "selected" | "refused";

/**
 * Frames have no clipboard API, but they do have the copy command, which older WebKit obeys only
 * while something is selected. Should it fail, `shown` is left selected.
 */
export function copy(text: string, shown?: HTMLTextAreaElement | null): Copied {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const standIn = document.createElement("span");
  if (shown) {
    shown.select();
  } else {
    standIn.textContent = ".";
    standIn.style.cssText = "position: fixed; opacity: 0; user-select: text";
    getSelection()?.selectAllChildren(document.body.appendChild(standIn));
  }
  addEventListener("copy", fill, { capture: true });
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  standIn.remove();
  if (copied) return "copied";
  return shown ? "selected" : "refused";
}

/** For a text so long that making or copying it at one go would hold up the page. */
export async function copyLater(text: Blob | Promise<Blob>): Promise<Copied> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    return "copied";
  } catch {
    return "refused";
  }
}

/** Joins the pieces of a long text, and lets the page breathe between them. */
export async function gather(pieces: Iterable<string>): Promise<Blob> {
  const blobs: Blob[] = [];
  for (const piece of pieces) {
    blobs.push(new Blob([piece]));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob(blobs, { type: "text/plain" });
}

export function download(name: string, type: string, text: string | Blob): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
