// "Check this step": runs one step's check in its panel, round after round.
import type { Check } from "../../guide/check";
import type { Advice, Description, Layout } from "../../guide/description";
import { KeyCheck } from "../../guide/key_check";
import { LedCheck } from "../../guide/led_check";
import { SoundCheck } from "../../guide/sound_check";
import { StepModel } from "../../guide/step_model";
import { type Connection, HAS_WEB_SERIAL } from "../flash/connection";
import { bringIntoView, make, makeButton } from "../shared/dom";
import { withCode, withPlaces } from "./pages";
import type { GuidePicture } from "./picture";
import { type Ask, askAboutKeys, askAboutLeds, askAboutSound, type Content } from "./questions";
import { Tester } from "./tester";

const PASSED = {
  leds: "Every light that was checked is right.",
  keys: "All twelve keys are right.",
  sound: "The sound works.",
};

const BUSY =
  "The monitor was still sending your lines. Let it finish, or choose Play and press Stop. Then check again.";

// What heads the advice: with parts to move, and without.
const UNPLUG = {
  title: "Unplug the Uno, and look here.",
  detail: "Push each end well in, just where it says. Then plug in, and check again.",
};
const TRY = { title: "Try this.", detail: "Then check again." };

export class CheckPanel {
  readonly panel = Object.assign(make("div", "check not-begun"), {
    tabIndex: -1,
    ariaLive: "polite",
  });
  /** Aborted when what the panel shows is replaced, or the reader leaves the step. */
  private showing = new AbortController();
  private lastRound: LedCheck | undefined;
  private model: StepModel | undefined;

  constructor(
    private readonly description: Description,
    private readonly connection: Connection,
    private readonly layout: Layout,
    private readonly step: number,
    private readonly picture: GuidePicture,
    /** The button that leads to the next step, if there is one. */
    private readonly next?: HTMLElement,
  ) {
    this.panel.append(...this.invitation());
  }

  stop(): AbortSignal {
    this.showing.abort();
    this.showing = new AbortController();
    return this.showing.signal;
  }

  private invitation(): Content {
    const byPage = HAS_WEB_SERIAL ? " If this page does the check, it types that for you." : "";
    const colours = make("p", "", ...withCode(this.layout.coloursLine + byPage));
    const plugIn = make("p", "", "Then plug the Uno in.");
    return [plugIn, this.step === 0 ? colours : "", this.starters("Check this step")];
  }

  private starters(label: string, usesPage = HAS_WEB_SERIAL, look = "primary"): HTMLElement {
    const other = usesPage ? "Use my own serial monitor" : "Let this page talk to the Uno";
    return make(
      "div",
      "row",
      makeButton(label, () => this.start(usesPage), look),
      HAS_WEB_SERIAL ? makeButton(other, () => this.start(!usesPage), "quiet") : "",
    );
  }

  private async start(usesPage: boolean): Promise<void> {
    const signal = this.stop();
    if (this.connection.isBusy) {
      this.showProblem(new Error(BUSY), signal);
      return;
    }
    this.show([make("p", "", usesPage ? "Waiting for your Uno…" : "")]);
    try {
      const tester = usesPage
        ? await Tester.connect(this.connection, this.layout.colours)
        : undefined;
      if (!usesPage) {
        await this.connection.release(); // or no monitor could open the port
      }
      if (!signal.aborted) {
        this.begin(tester);
      }
    } catch (problem) {
      this.showProblem(problem, signal);
    }
  }

  private begin(tester?: Tester): void {
    const { description, layout, step } = this;
    const { check: kind, checkLines: [firstLine = ""] = [] } = layout.steps[step] ?? {};
    if (kind === "keys") {
      void this.goOn(new KeyCheck(layout, description), askAboutKeys(firstLine, tester), tester);
    } else if (kind === "sound") {
      void this.goOn(new SoundCheck(layout), askAboutSound(firstLine, tester), tester);
    } else {
      this.model ??= new StepModel(layout, step, description.pins);
      this.lastRound = new LedCheck(this.model, !tester, this.lastRound);
      void this.goOn(this.lastRound, askAboutLeds(description, this.model, tester), tester);
    }
  }

  private async goOn<Question, Answer>(
    check: Check<Question, Answer>,
    ask: Ask<Question, Answer>,
    tester?: Tester,
  ): Promise<void> {
    const signal = this.stop();
    const { question } = check;
    const takeBack = () => {
      check.takeBack();
      void this.goOn(check, ask, tester);
    };
    // It and the set-up stand with every question, so that the answers do not move under a finger.
    const wayBack = makeButton("Take back my last answer", takeBack, "quiet");
    wayBack.disabled = !check.canTakeBack;
    if (question === undefined) {
      const again = (look: string) => [this.starters("Check again", !!tester, look), wayBack];
      if (check.hasPassed) {
        this.showPass(again(""));
      } else {
        this.showAdvice(check.advice(), again("primary"));
      }
      return;
    }
    if (tester) {
      this.onChange(() => this.connection.uno || this.waitForUno(), signal);
      // The Uno has left its test or put its light out, so ask the same question again.
      this.connection.addEventListener("reset", () => this.goOn(check, ask, tester), { signal });
    }
    const answer = (given: Answer) => {
      check.answer(question, given);
      void this.goOn(check, ask, tester);
    };
    this.holdStill();
    try {
      const content = await ask(question, answer, signal);
      if (!signal.aborted) {
        this.show([...(tester ? [] : this.setUp()), ...content, wayBack]);
      }
    } catch (problem) {
      this.showProblem(problem, signal);
    }
  }

  // The old question stays in view until the board has lit the next, and takes no second answer.
  private holdStill(): void {
    this.panel.focus({ preventScroll: true }); // an inert button would lose the focus
    this.panel.ariaBusy = "true";
    for (const child of this.panel.children) {
      child.setAttribute("inert", "");
    }
  }

  // The monitor's speed, and in the first step the kind of LEDs.
  private setUp(): Content {
    const { setUp: [openMonitor = ""] = [], coloursLine } = this.layout;
    return [openMonitor, ...(this.step === 0 ? [coloursLine] : [])].map((line) =>
      make("p", "", ...withCode(line)),
    );
  }

  private onChange(listener: () => void, signal: AbortSignal): void {
    this.connection.addEventListener("change", listener, { signal });
  }

  private waitForUno(): void {
    const text =
      "The Uno is not connected. Plug it in. If the check does not start again, press the button.";
    this.show([make("p", "", text), this.starters("It is plugged in")]);
    this.onChange(() => this.connection.uno && this.start(true), this.stop());
  }

  private showProblem(problem: unknown, signal: AbortSignal): void {
    if (!signal.aborted) {
      this.show([make("p", "bad", (problem as Error).message), this.starters("Check this step")]);
      // The sentence was about the connection as it was then.
      this.onChange(() => {
        this.stop();
        this.show(this.invitation(), "not-begun");
      }, this.stop());
    }
  }

  private showPass(buttons: Content): void {
    const kind = this.layout.steps[this.step]?.check ?? "leds";
    this.show([make("p", "ask good", PASSED[kind]), ...buttons], "passed");
    bringIntoView(this.next ?? this.panel);
  }

  private showAdvice(advice: Advice[], buttons: Content): void {
    const lines = advice.map(({ text, parts }) => {
      const line = make("li", "", ...withPlaces(text));
      line.addEventListener("pointerenter", () => this.picture.pointAt(...parts));
      line.addEventListener("pointerleave", () => this.picture.pointAt());
      return line;
    });
    const suspects = advice.flatMap(({ parts }) => parts);
    const heading = suspects.length > 0 ? UNPLUG : TRY;
    this.show(
      [
        make("p", "ask", heading.title),
        make("p", "soft", heading.detail),
        make(advice.length > 1 ? "ol" : "ul", "advice", ...lines),
        ...buttons,
      ],
      "failed",
    );
    this.picture.mark(suspects);
    this.panel.scrollIntoView(); // from its top, since on a phone the picture covers the rest
  }

  private show(content: Content, stage: "not-begun" | "passed" | "failed" | "" = ""): void {
    Object.assign(this.panel, { className: `check ${stage}`, ariaBusy: null });
    this.panel.replaceChildren(...content);
    this.picture.mark([]);
    this.picture.pointAt();
    this.next?.classList.toggle("primary", stage === "passed");
    this.panel.focus({ preventScroll: true });
    bringIntoView(this.panel);
    // The panel may be taller than the screen. Then the question and its line to type come first.
    for (const line of this.panel.querySelectorAll(".ask, p:has(+ .ask, + .picker)")) {
      bringIntoView(line);
    }
  }
}
