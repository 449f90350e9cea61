// The board changes under the finger, so the second tap of two would make the next player's move.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 16;

let last: MouseEvent | undefined;
let secondTap: Event | undefined;

/** Hears of every click on a board, before the piece does. */
export const tapListener = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    const isSoon = last && (event.detail > 1 || event.timeStamp - last.timeStamp < DOUBLE_TAP_MS);
    const isNear =
      last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < FINGER_PX;
    // A key press has no count of clicks.
    secondTap = event.detail > 0 && isSoon && isNear ? event : undefined;
    last = event;
  },
};

export function isSecondTap(event: Event): boolean {
  return event === secondTap;
}
