// Runs in the page before its own script: puts the mock port in place of navigator.serial.
import { MockPort, type Wire } from "./mock_port";

declare global {
  var wire: Wire;
  var mockPort: MockPort;
  var chooser: { timesShown: number; remembersPort: boolean };
}

globalThis.chooser = { timesShown: 0, remembersPort: true };
globalThis.mockPort = new MockPort((...given) => wire(...given));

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
  getPorts: async () => (chooser.remembersPort && chooser.timesShown > 0 ? [mockPort] : []),
});
// A port's events bubble up to navigator.serial.
serial.addEventListener = mockPort.addEventListener.bind(mockPort);
Object.defineProperty(navigator, "serial", { value: serial });
