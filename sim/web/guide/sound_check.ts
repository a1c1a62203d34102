// Checks the piezo by what the reader hears.
import { causesAmong } from "./advice";
import { Check } from "./check";
import type { Advice, Layout } from "./description";

export type Heard = "tune" | "nothing" | "beep";

const ACTIVE_BUZZER =
  "That is probably the active buzzer, which makes one tone of its own. Take the passive one, which has no sticker on top.";

export class SoundCheck extends Check<"heard", Heard> {
  constructor(private readonly layout: Layout) {
    super();
  }

  get question(): "heard" | undefined {
    return this.answers.has("heard") ? undefined : "heard";
  }

  advice(): Advice[] {
    const { parts } = this.layout;
    const heard = this.answers.get("heard");
    const chain = parts.flatMap(({ purpose }, index) => (purpose === "sound" ? [index] : []));
    if (heard === "beep") {
      return [
        { text: ACTIVE_BUZZER, parts: chain.filter((index) => parts[index]?.kind === "piezo") },
      ];
    }
    const suspects = chain.map((index) => ({
      kind: "misplaced" as const,
      culprits: [index],
      likelihood: 1,
    }));
    return this.hasPassed ? [] : causesAmong(suspects, parts);
  }

  protected isRight(_: "heard", heard: Heard): boolean {
    return heard === "tune";
  }
}
