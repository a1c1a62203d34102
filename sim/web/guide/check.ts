// What the checks of LEDs, keypad and piezo share: questions, answers that can be taken back, advice.
import type { Advice } from "./description";

export abstract class Check<Question, Answer> {
  protected readonly answers = new Map<Question, Answer>();

  /** None once the check is over. */
  abstract get question(): Question | undefined;

  /** What to look at, once the check is over and has not passed. */
  abstract advice(): Advice[];

  protected abstract isRight(question: Question, answer: Answer): boolean;

  /** By the answers alone: whether a cause can be found has no part in it. */
  get hasPassed(): boolean {
    const isAllRight = [...this.answers].every(([asked, given]) => this.isRight(asked, given));
    return isAllRight && this.question === undefined;
  }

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
