// The build guide: the choice of a layout, and then one step at a time.
import type { Description, Layout } from "../../guide/description";
import type { Connection } from "../flash/connection";
import { copyOf, element, make, makeButton } from "../shared/dom";
import { currentJob } from "../shared/header";
import { recall, remember } from "../shared/remembered";
import { CheckPanel } from "./check";
import { partsPage, printout, stepPage } from "./pages";

/** Each page has its own address, such as #build/3, so the browser's Back goes back a step. */
export class Guide {
  private check: CheckPanel | undefined;
  private layout: Layout;
  /** 0 is the list of parts. */
  private place = 0;

  constructor(
    private readonly description: Description,
    private readonly connection: Connection,
  ) {
    const { layouts } = description;
    this.layout = layouts.find(({ name }) => name === recall("layout")) ?? (layouts[0] as Layout);
    element("#layouts").append(...layouts.map((layout) => this.choiceOf(layout)));
    const paper = element("#printout");
    addEventListener("beforeprint", () =>
      paper.replaceChildren(...printout(description, this.layout)),
    );
    addEventListener("afterprint", () => paper.replaceChildren());
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  private choiceOf(layout: Layout): HTMLElement {
    const radio = Object.assign(make("input"), { type: "radio", name: "layout" });
    radio.checked = layout === this.layout;
    radio.addEventListener("change", () => {
      this.layout = layout;
      remember("layout", layout.name);
      this.show();
    });
    return make(
      "label",
      "",
      radio,
      make("b", "", layout.title),
      make("span", "soft", layout.goodFor),
    );
  }

  private goTo(place: number): void {
    location.hash = `build/${place}`;
  }

  private followAddress(): void {
    this.check?.stop();
    if (currentJob() !== "build") {
      return;
    }
    const wanted = Number(location.hash.split("/")[1] ?? recall("step"));
    this.place = this.layout.steps[wanted - 1] ? wanted : 0;
    history.replaceState(null, "", `#build/${this.place}`);
    remember("step", String(this.place));
    this.show();
    element("#guide-page h2").focus({ preventScroll: true });
  }

  private show(): void {
    const { layout, place, description } = this;
    const names = ["Parts", ...layout.steps.map((_, step) => String(step + 1))];
    element("#stepper").replaceChildren(
      ...names.map((name, to) => {
        const button = makeButton(name, () => this.goTo(to), to < place ? "done" : "");
        button.ariaCurrent = to === place ? "step" : null;
        return button;
      }),
    );
    element("#guide-intro").hidden = place > 0;
    const page = place > 0 ? stepPage(description, layout, place - 1) : partsPage(layout);
    if (place > 0) {
      this.check = new CheckPanel(description, this.connection, layout, place - 1, page.picture);
      page.text.append(this.check.panel);
    }
    page.text.append(this.navigation());
    element("#guide-page").replaceChildren(page.whole);
  }

  private navigation(): HTMLElement {
    const { place, layout } = this;
    const row = make("div", "row ways");
    if (place > 0) {
      row.append(makeButton("Back", () => this.goTo(place - 1)));
    }
    if (place < layout.steps.length) {
      const label = place === 0 ? "Start building" : "Next step";
      row.append(makeButton(label, () => this.goTo(place + 1), place === 0 ? "primary" : ""));
    } else {
      row.append(copyOf("#finished"));
    }
    row.append(makeButton("Print the guide", () => print()));
    return row;
  }
}
