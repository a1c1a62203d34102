// What the checks of LEDs, keypad and piezo share: questions, answers that can be taken back, advice.
import type { Advice } from "./description";

export abstract class Check<Question, Answer> {
  protected readonly answers = new Map<Question, Answer>();

  /** None once the check is over. */
  abstract get question(): Question | undefined;

  /** Empty for a step that has passed. */
  abstract advice(): Advice[];

  get canTakeBack(): boolean {
    return this.answers.size > 0;
  }

  answer(question: Question, answer: Answer): void {
    this.answers.set(question, answer);
  }

  takeBack(): void {
    this.answers.delete([...this.answers.keys()].at(-1) as Question);
  }
}
