// The top of the page: its three jobs, each at an address of its own.
import { elements } from "./dom";

const JOBS = ["play", "flash", "build"] as const;

export function currentJob(): (typeof JOBS)[number] {
  return JOBS.find((job) => location.hash.split("/")[0] === `#${job}`) ?? "play";
}

export function attachHeader(): void {
  const show = () => {
    for (const section of elements("[data-job]")) {
      section.hidden = section.dataset.job !== currentJob();
    }
    for (const link of elements<HTMLAnchorElement>("header nav a")) {
      link.ariaCurrent = link.hash === `#${currentJob()}` ? "page" : null;
    }
    scrollTo(0, 0);
  };
  addEventListener("hashchange", show);
  show();
}
