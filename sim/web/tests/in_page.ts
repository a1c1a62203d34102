// Runs in the page before its own script: puts the mock port in place of navigator.serial.
import { MockPort, type Wire } from "./mock_port";

declare global {
  var wire: Wire;
  var mockPort: MockPort;
  /** Another board of the same model, which the page was allowed earlier but is not to open. */
  var otherPort: MockPort;
  var chooser: { timesShown: number; remembersPort: boolean };
  /** As a browser does that makes a new object for a port each time that it is plugged in. */
  function plugInAsNewPort(): void;
}

globalThis.chooser = { timesShown: 0, remembersPort: true };
globalThis.mockPort = new MockPort((...given) => wire(...given));
globalThis.otherPort = Object.assign(new MockPort(async () => []), { connected: false });
globalThis.plugInAsNewPort = () => {
  globalThis.mockPort = new MockPort((...given) => wire(...given));
  passEventsOn(mockPort);
  mockPort.plugIn();
};

const REFUSALS: Record<string, string> = { noPort: "NotFoundError", forbidden: "SecurityError" };
const serial = Object.assign(new EventTarget(), {
  async requestPort(options?: SerialPortRequestOptions) {
    chooser.timesShown++;
    const refusal = options?.filters ? "NotFoundError" : REFUSALS[mockPort.failure];
    if (refusal) {
      throw new DOMException("No port.", refusal);
    }
    return mockPort;
  },
  getPorts: async () =>
    chooser.remembersPort && chooser.timesShown > 0
      ? [otherPort, mockPort].filter(({ connected }) => connected)
      : [],
});

// A port's events bubble up to navigator.serial.
function passEventsOn(port: MockPort): void {
  for (const type of ["connect", "disconnect"]) {
    port.addEventListener(type, () =>
      serial.dispatchEvent(Object.defineProperty(new Event(type), "target", { value: port })),
    );
  }
}
passEventsOn(mockPort);
passEventsOn(otherPort);
Object.defineProperty(navigator, "serial", { value: serial });
