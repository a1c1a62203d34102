// Plays the piezo's tone, unless it is muted.
import { element } from "../shared/dom";
import { recall, remember } from "../shared/remembered";

const VOLUME = 0.025;

export class Speaker {
  private readonly button = element("#sound");
  // Made now, since that takes a tenth of a second, for which the first press would have to wait.
  private readonly context = window.AudioContext && new AudioContext();
  private voice: { wave: OscillatorNode; gain: GainNode } | undefined;
  private hz = 0;

  constructor() {
    this.button.setAttribute("aria-pressed", String(recall("muted") !== "true"));
    this.button.addEventListener("click", () => {
      remember("muted", String(this.isOn));
      this.button.setAttribute("aria-pressed", String(!this.isOn));
      this.play(0);
    });
  }

  play(hz: number): void {
    element("#piezo").classList.toggle("sounding", hz > 0);
    // A browser allows sound only once the user has done something.
    const wanted =
      this.isOn && navigator.userActivation?.hasBeenActive !== false ? Math.round(hz) : 0;
    if (wanted === this.hz || !this.context) {
      return;
    }
    this.hz = wanted;
    const { context } = this;
    this.voice ??= startVoice(context);
    const { wave, gain } = this.voice;
    if (wanted > 0) {
      wave.frequency.value = wanted;
      void context.resume();
    }
    gain.gain.setTargetAtTime(wanted > 0 ? VOLUME : 0, context.currentTime, 0.002);
  }

  /** Stops the audio thread too. */
  rest(): void {
    this.play(0);
    void this.context?.suspend();
  }

  private get isOn(): boolean {
    return this.button.getAttribute("aria-pressed") === "true";
  }
}

function startVoice(context: AudioContext) {
  const wave = new OscillatorNode(context, { type: "square" });
  const gain = new GainNode(context, { gain: 0 });
  wave.connect(gain).connect(context.destination);
  wave.start();
  return { wave, gain };
}
