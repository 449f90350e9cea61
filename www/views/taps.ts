const DOUBLE_TAP_MS = 400;
const FINGER_PX = 16;

let last: MouseEvent | undefined;

/** The board changes under the finger, so the second tap of two would make the next player's move. */
export function isSecondTap(event: Event): boolean {
  // A key press has no count of clicks.
  if (!(event instanceof MouseEvent) || event.detail === 0) return false;
  const before = last;
  last = event;
  if (!before || event.timeStamp - before.timeStamp > DOUBLE_TAP_MS) return false;
  return Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < FINGER_PX;
}
