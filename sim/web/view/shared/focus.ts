// When what has the focus is removed, hidden or disabled, the focus goes to the job's first words.
import { element } from "./dom";
import { currentJob } from "./header";

export function keepFocusOnThePage(): void {
  let focused: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (focused && (!focused.isConnected || focused.closest("[hidden], :disabled"))) {
      const job = currentJob();
      const home = element(job === "play" ? "#words" : `[data-job=${job}]`);
      home.tabIndex = -1;
      home.focus({ preventScroll: true });
    }
  }).observe(element("#root"), {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}
