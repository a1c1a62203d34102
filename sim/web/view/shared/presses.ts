// Makes a double click, and a key that is held down, count as one press.

export const DOUBLE_CLICK_MS = 450;
const SAME_PLACE_PX = 16;

export function ignoreRepeatedPresses(): void {
  let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, mayRepeat: false };
  const onClick = (event: MouseEvent) => {
    const control = (event.target as Element).closest<HTMLElement>("button, summary, a");
    // Enter, Space and screen readers click without a pointer.
    if (!control || event.detail === 0) {
      return;
    }
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const mayRepeat = control.classList.contains("repeats");
    const isNear = Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
    // By its second click, another button may lie under the pointer.
    if (isNear && time - last.time < DOUBLE_CLICK_MS && !(mayRepeat && last.mayRepeat)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { x, y, time, mayRepeat };
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!event.repeat) {
      last.time = Number.NEGATIVE_INFINITY; // two clicks with a key between them are two presses
    } else if (event.key === "Enter") {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
