// Makes buttons in rows of three one stop for Tab, with the arrow keys to move among them.

const ROW = 3;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** The numeric keypad's arrows stand for digits. */
export function isArrow({ key, code, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key in STEPS && !code.startsWith("Numpad") && !altKey && !ctrlKey && !metaKey;
}

export function useArrowKeys(buttons: HTMLElement[], first: number): void {
  const makeTabStop = (stop: number) => {
    buttons.forEach((button, index) => {
      button.tabIndex = index === stop ? 0 : -1;
    });
  };
  makeTabStop(first);
  buttons.forEach((button, index) => {
    button.addEventListener("focus", () => makeTabStop(index));
    button.addEventListener("keydown", (event) => {
      if (isArrow(event)) {
        event.preventDefault();
        const [down = 0, right = 0] = STEPS[event.key] ?? [];
        const column = (index % ROW) + right;
        buttons[column >= 0 && column < ROW ? index + down * ROW + right : index]?.focus();
      }
    });
  });
}
