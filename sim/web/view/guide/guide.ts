// The build guide: the choice of a layout, and then one step at a time.
import type { Description, Layout } from "../../guide/description";
import type { Connection } from "../flash/connection";
import { copyOf, element, make, makeButton } from "../shared/dom";
import { currentJob } from "../shared/header";
import { recall, remember } from "../shared/remembered";
import { CheckPanel } from "./check";
import { partsPage, printout, stepPage } from "./pages";

/** Each page has its own address, such as #build/nine/3, so the browser's Back goes back a step. */
export class Guide {
  private check: CheckPanel | undefined;
  private layout: Layout;
  /** 0 is the list of parts. */
  private place = Number(recall("step"));

  constructor(
    private readonly description: Description,
    private readonly connection: Connection,
  ) {
    const { layouts } = description;
    this.layout = this.layoutNamed(recall("layout")) ?? (layouts[0] as Layout);
    element("#layouts").append(...layouts.map((layout) => this.choiceOf(layout)));
    const paper = element("#printout");
    addEventListener("beforeprint", () =>
      paper.replaceChildren(...printout(description, this.layout)),
    );
    addEventListener("afterprint", () => paper.replaceChildren());
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  private layoutNamed(wanted: string): Layout | undefined {
    return this.description.layouts.find(({ name }) => name === wanted);
  }

  private choiceOf(layout: Layout): HTMLElement {
    const radio = Object.assign(make("input"), { type: "radio", name: "layout" });
    radio.value = layout.name;
    radio.addEventListener("change", () => {
      this.layout = layout;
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
    location.hash = `build/${this.layout.name}/${place}`;
  }

  private followAddress(): void {
    this.check?.stop();
    if (currentJob() !== "build") {
      return;
    }
    // #build keeps the layout and the step. An older address, such as #build/3, keeps the layout.
    const [, first = String(this.place), second] = location.hash.split("/");
    const named = this.layoutNamed(first);
    const wanted = Number(named ? second : first);
    this.layout = named ?? this.layout;
    this.place = this.layout.steps[wanted - 1] ? wanted : 0;
    this.show();
    element("#guide-page h2").focus({ preventScroll: true });
  }

  private show(): void {
    const { layout, place, description } = this;
    history.replaceState(null, "", `#build/${layout.name}/${place}`);
    remember("layout", layout.name);
    remember("step", String(place));
    element<HTMLInputElement>(`#layouts [value="${layout.name}"]`).checked = true;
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
    const next = this.nextButton();
    if (place > 0) {
      const { connection } = this;
      this.check = new CheckPanel(description, connection, layout, place - 1, page.picture, next);
      page.text.append(this.check.panel);
    }
    page.text.append(this.navigation(next));
    element("#guide-page").replaceChildren(page.whole);
  }

  private nextButton(): HTMLElement | undefined {
    const { place, layout } = this;
    const [label, look] = place === 0 ? ["Start building", "primary"] : ["Next step", ""];
    return layout.steps[place] && makeButton(label, () => this.goTo(place + 1), look);
  }

  private navigation(next?: HTMLElement): HTMLElement {
    return make(
      "div",
      "row ways",
      this.place > 0 ? makeButton("Back", () => this.goTo(this.place - 1)) : "",
      next ?? copyOf("#finished"),
      makeButton("Print the guide", () => print()),
    );
  }
}
