// "Check this step": runs one step's check in its panel, round after round.
import type { Check } from "../../guide/check";
import type { Advice, Description, Layout } from "../../guide/description";
import { KeyCheck } from "../../guide/key_check";
import { LedCheck, StepModel } from "../../guide/led_check";
import { SoundCheck } from "../../guide/sound_check";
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

export class CheckPanel {
  readonly panel = Object.assign(make("div", "check"), { tabIndex: -1, ariaLive: "polite" });
  /** Aborted when what the panel shows is replaced, or the reader leaves the step. */
  private showing = new AbortController();
  /** The advice of each round since the step last passed. */
  private rounds: Advice[][] = [];
  private model: StepModel | undefined;

  constructor(
    private readonly description: Description,
    private readonly connection: Connection,
    private readonly layout: Layout,
    private readonly step: number,
    private readonly picture: GuidePicture,
  ) {
    this.panel.append(make("p", "", "Then plug the Uno in."), this.starters("Check this step"));
  }

  stop(): AbortSignal {
    this.showing.abort();
    this.showing = new AbortController();
    return this.showing.signal;
  }

  private starters(label: string, usesPage = HAS_WEB_SERIAL): HTMLElement {
    const other = usesPage ? "Use my own serial monitor" : "Let this page talk to the Uno";
    return make(
      "div",
      "row",
      makeButton(label, () => this.start(usesPage), "primary"),
      HAS_WEB_SERIAL ? makeButton(other, () => this.start(!usesPage), "quiet") : "",
    );
  }

  private async start(usesPage: boolean): Promise<void> {
    const signal = this.stop();
    this.picture.mark([]);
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
      const check = new LedCheck(this.model, !tester, this.rounds.flat());
      void this.goOn(check, askAboutLeds(description, this.model, tester), tester);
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
      if (question === undefined) {
        this.rounds.pop();
      }
      check.takeBack();
      this.picture.mark([]);
      void this.goOn(check, ask, tester);
    };
    const wayBack = check.canTakeBack
      ? makeButton("Take back my last answer", takeBack, "quiet")
      : "";
    if (question === undefined) {
      this.showVerdict(check.advice(), tester !== undefined, wayBack);
      return;
    }
    if (tester) {
      this.connection.addEventListener("change", () => this.waitForUno(), { signal });
    }
    const answer = (given: Answer) => {
      check.answer(question, given);
      void this.goOn(check, ask, tester);
    };
    this.panel.inert = true; // the old question stays in view until the board has lit the next
    try {
      const content = await ask(question, answer, signal);
      if (!signal.aborted) {
        this.show([...(tester || check.canTakeBack ? [] : this.setUp()), ...content, wayBack]);
      }
    } catch (problem) {
      this.showProblem(problem, signal);
    }
  }

  // The monitor's speed, and in the first step the kind of LEDs.
  private setUp(): Content {
    return this.layout.setUp
      .slice(0, this.step === 0 ? 2 : 1)
      .map((line) => make("p", "soft", ...withCode(line)));
  }

  private waitForUno(): void {
    const signal = this.stop();
    const text = "The Uno is not connected. The check starts again when it is back.";
    this.show([make("p", "", text), this.starters("It is plugged in")]);
    this.connection.addEventListener("change", () => this.start(true), { signal });
  }

  private showProblem(problem: unknown, signal: AbortSignal): void {
    if (!signal.aborted) {
      this.stop();
      this.show([make("p", "bad", (problem as Error).message), this.starters("Check this step")]);
    }
  }

  private showVerdict(advice: Advice[], usesPage: boolean, wayBack: Node | string): void {
    const kind = this.layout.steps[this.step]?.check ?? "leds";
    this.rounds = advice.length > 0 ? [...this.rounds, advice] : [];
    this.picture.mark(advice.flatMap(({ parts }) => parts));
    const verdict = advice.length > 0 ? this.listOf(advice) : [make("p", "ask good", PASSED[kind])];
    this.show([...verdict, this.starters("Check again", usesPage), wayBack]);
    this.panel.classList.add(advice.length > 0 ? "failed" : "passed");
    if (advice.length > 0) {
      this.panel.scrollIntoView(); // from its top, since on a phone the picture covers the rest
    }
  }

  private listOf(advice: Advice[]): Content {
    const lines = advice.map(({ text, parts }) => {
      const line = make("li", "", ...withPlaces(text));
      line.addEventListener("pointerenter", () => this.picture.pointAt(...parts));
      line.addEventListener("pointerleave", () => this.picture.pointAt());
      return line;
    });
    return [
      make("p", "ask", "Unplug the Uno, and check these."),
      make("p", "soft", "Push each end well in, just where it says. Then check again."),
      make("ol", "advice", ...lines),
    ];
  }

  private show(content: Content): void {
    Object.assign(this.panel, { className: "check", inert: false });
    this.panel.replaceChildren(...content);
    this.panel.focus({ preventScroll: true });
    bringIntoView(this.panel);
  }
}
