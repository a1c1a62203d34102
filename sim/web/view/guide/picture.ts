// A layout's picture at one step: what is new stands out, what is done fades, the rest is not there.
import type { Layout } from "../../guide/description";
import { element, make } from "../shared/dom";

// Parts of the drawing that tools/guide/picture.c makes.
const VIEWS = {
  board: "-85 -374 405 551",
  breadboard: "-85 -90 405 267",
  keys: "-20 -520 340 250",
};

// A step's picture has the Uno if that step uses any of its pins.
function viewOf({ steps, parts }: Layout, step: number): keyof typeof VIEWS {
  if (steps[step]?.check === "keys") {
    return "keys";
  }
  return parts.some((part) => part.step === step && part.kind === "wire") ? "board" : "breadboard";
}

export class GuidePicture {
  readonly frame: HTMLElement;
  private readonly parts: Element[];

  /** With no step, the whole build. */
  constructor(layout: Layout, step?: number) {
    const drawings = element<HTMLTemplateElement>("#drawings").content;
    const titles = [...drawings.querySelectorAll("svg > title")];
    const original = titles.find(({ textContent }) => textContent?.startsWith(layout.title));
    const svg = original?.parentElement?.cloneNode(true) as SVGElement;
    svg.setAttribute("role", "img");
    this.parts = [...svg.querySelectorAll("[data-part]")];
    const view = step === undefined ? "whole" : viewOf(layout, step);
    this.frame = Object.assign(make("figure", `picture ${view}`, svg), { translate: false });
    if (step === undefined || view === "whole") {
      return;
    }
    svg.setAttribute("viewBox", VIEWS[view]);
    layout.parts.forEach((part, index) => {
      this.parts[index]?.classList.add(
        part.step < step ? "done" : part.step > step ? "later" : "new",
      );
    });
  }

  /** With no part given, at none. */
  pointAt(...parts: number[]): void {
    this.setClass("pointed", parts);
  }

  mark(parts: number[]): void {
    this.setClass("suspect", parts);
  }

  private setClass(name: string, chosen: number[]): void {
    this.frame.classList.toggle(`has-${name}`, chosen.length > 0);
    this.parts.forEach((part, index) => {
      part.classList.toggle(name, chosen.includes(index));
    });
  }
}
