// The guide's pages, for the screen and for paper: the parts, and each step beside its picture.
import type { Description, Layout, Part, Step } from "../../guide/description";
import { copyOf, make, makeLiteral } from "../shared/dom";
import { GuidePicture } from "./picture";

const PLACE = /((?:top rail|bottom rail|ribbon pin|pin) ~?\d+|\bA\d\b|GND|\b\d+[a-j]\b)/;

export interface GuidePage {
  whole: HTMLElement;
  text: HTMLElement;
  picture: GuidePicture;
}

function pageOf(
  picture: GuidePicture,
  title: string,
  { title: layout }: Layout,
  ...content: Node[]
): GuidePage {
  const heading = make("h2", "", `${title} `, make("span", "soft", layout));
  heading.tabIndex = -1;
  const text = make("div", "text", ...content);
  return { whole: make("article", "", heading, picture.frame, text), text, picture };
}

function listOf(tag: "ul" | "ol", lines: string[], className = ""): HTMLElement {
  return make(tag, `lines ${className}`, ...lines.map((line) => make("li", "", ...withCode(line))));
}

export function partsPage(layout: Layout): GuidePage {
  const list = listOf("ul", layout.shopping, "shopping");
  const bands = copyOf("#bands");
  return pageOf(new GuidePicture(layout), "What you need", layout, list, bands);
}

function lineOf({ purpose, text }: Part, index: number, picture: GuidePicture): HTMLElement {
  const line = make("li", `for-${purpose}`, ...withPlaces(text));
  line.tabIndex = 0;
  for (const start of ["pointerenter", "focus"]) {
    line.addEventListener(start, () => picture.pointAt(index));
  }
  line.addEventListener("pointerleave", () => line.matches(":focus") || picture.pointAt());
  line.addEventListener("blur", () => picture.pointAt());
  return line;
}

export function stepPage({ holes }: Description, layout: Layout, step: number): GuidePage {
  const { title, note, check } = layout.steps[step] ?? {};
  const picture = new GuidePicture(layout, step);
  const lines = layout.parts.flatMap((part, index) =>
    part.step === step ? [lineOf(part, index, picture)] : [],
  );
  const names = make(
    "details",
    "",
    make("summary", "", "How holes are named"),
    listOf("ul", holes),
  );
  names.open = step === 0;
  names.hidden = check === "keys";
  const lead = make("p", "", make("b", "", "Unplug the Uno first. "), note ?? "");
  const heading = `Step ${step + 1} of ${layout.steps.length}: ${title}`;
  return pageOf(picture, heading, layout, lead, make("ol", "parts", ...lines), names);
}

function checkOnPaper({ checkLines }: Step): HTMLElement {
  return make("div", "", make("b", "", "Plug the Uno in, and check:"), listOf("ul", checkLines));
}

/** All that a reader needs with no screen beside them, from flashing to the card. */
export function printout(description: Description, layout: Layout): Node[] {
  const parts = partsPage(layout);
  const steps = layout.steps.map((step, index) => {
    const page = stepPage(description, layout, index);
    page.text.append(checkOnPaper(step));
    return page.whole;
  });
  const before = make(
    "section",
    "before",
    copyOf("#flashing-on-paper"),
    listOf("ol", layout.setUp),
  );
  const card = make("figure", `key-card in-${layout.colours}`, copyOf("#card"));
  return [parts.whole, before, ...steps, card];
}

function withLiterals(text: string, literal: RegExp, tag: "b" | "code"): (Node | string)[] {
  return text
    .split(literal)
    .map((piece, index) => (index % 2 === 1 ? makeLiteral(tag, piece) : piece));
}

/** Holes and pins are bold. */
export function withPlaces(text: string): (Node | string)[] {
  return withLiterals(text, PLACE, "b");
}

/** What is in backquotes is a line to type. */
export function withCode(text: string): (Node | string)[] {
  return withLiterals(text, /`(.*?)`/, "code");
}
