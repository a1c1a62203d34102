// Finds and makes the page's elements.

export function element<Kind extends Element = HTMLElement>(selector: string): Kind {
  const found = document.querySelector<Kind>(selector);
  if (!found) {
    throw new Error(`page.html has no ${selector}`);
  }
  return found;
}

export function elements<Kind extends Element = HTMLElement>(selector: string): Kind[] {
  return [...document.querySelectorAll<Kind>(selector)];
}

/** A string among the children stays text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function makeButton(label: Node | string, onClick: () => void, className = "") {
  const button = make("button", className, label);
  button.addEventListener("click", onClick);
  return button;
}

/** A line to type, a hole or a pin, which the browser's translator must leave as it is. */
export function makeLiteral(tag: "code" | "kbd" | "b", text: string): HTMLElement {
  return Object.assign(make(tag, "", text), { translate: false });
}

export function copyOf(template: string): Node {
  return element<HTMLTemplateElement>(template).content.cloneNode(true);
}

// What the document holds may be a translation, so the page remembers what it wrote.
const written = new WeakMap<Element, string>();

/** Leaves the same text alone, which a screen reader would otherwise read again. */
export function setText(target: Element, text: string): void {
  if (written.get(target) !== text) {
    written.set(target, text);
    target.textContent = text;
  }
}

export function bringIntoView(target: Element): void {
  target.scrollIntoView({ block: "nearest" });
}
