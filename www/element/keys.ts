const HOSTS_KEYS = /^(Escape|Tab|PageUp|PageDown|F\d+|Control|Meta|Alt)$/;

/** Documentation sites turn the page on single keys, so typing stays inside. Shortcuts go on. */
export function keepTypingInside(element: HTMLElement): void {
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    element.addEventListener(type, (event) => {
      // AltGr comes as Ctrl and Alt, and types a character.
      const isShortcut =
        event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && event.key.length > 1);
      if (!isShortcut && !HOSTS_KEYS.test(event.key)) event.stopPropagation();
    });
  }
}
