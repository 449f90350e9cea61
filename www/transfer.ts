// Handing text to the user.

/**
 * Copies `text` and says how that went. Frames have no clipboard API, but they do have the copy
 * command. Should that fail too, `shown` is left selected.
 */
export function copy(text: string, shown?: HTMLTextAreaElement | null): string {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  shown?.select();
  addEventListener("copy", fill, { capture: true });
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  if (copied) return "Copied.";
  return shown ? "Selected. Press Ctrl+C or ⌘C to copy." : "This browser would not copy it.";
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
