// The flasher without a browser, through real bootloaders on simavr.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller } from "../protocol/controller";
import { flash } from "../usb/flasher";
import { RealBoard } from "../usb/real_board";
import { MockPort } from "./mock_port";
import { OLD_SKETCH, unoWith } from "./simavr_uno";
import { DESCRIPTION, HEX_PATH, IMAGE } from "./support";

const A_FEW_PAGES = IMAGE.subarray(0, 3000);
const asPort = (mockPort: MockPort) => mockPort as unknown as SerialPort;
const ignore = () => {};

async function expectAGame(port: MockPort): Promise<void> {
  const board = await RealBoard.open(asPort(port), DESCRIPTION.baud);
  assert.ok(board.reportsState);
  const controller = new Controller(board, ignore);
  const listening = board.listen((text, passedMs) => controller.receive(text, passedMs));
  await controller.send({ line: "menu" });
  for (const key of "114253") {
    await controller.send({ key });
  }
  await board.close();
  await listening;
  assert.equal(controller.state?.game?.result, "X");
}

for (const [name, options, speedsTried] of [
  ["Optiboot", [], 1],
  ["an old Nano's bootloader", ["old-nano"], 2],
] as const) {
  test(`${name} is found at the first try, over an old sketch`, async (context) => {
    const port = new MockPort(unoWith(context, OLD_SKETCH, ...options));
    const phases: string[] = [];
    await flash(asPort(port), IMAGE, (phase, fraction) => fraction === 1 && phases.push(phase));
    assert.deepEqual(phases, ["writing", "checking"]);
    assert.equal(port.timesOpened, speedsTried);
    await expectAGame(port);
  });
}

test("each failure is told apart, and trying again works", async (context) => {
  const port = new MockPort(unoWith(context, OLD_SKETCH));
  for (const [failure, kind, written] of [
    ["inUse", "inUse", undefined],
    ["noAnswer", "noAnswer", "nothing"],
    ["otherChip", "otherChip", "nothing"],
    ["noiseInFirefox", "readError", "nothing"],
    ["afterPyserial", "leftByOtherProgram", "nothing"],
    ["unplugged", "unplugged", "part"],
    ["stopped", "stopped", "part"],
    ["misread", "misread", "part"],
    ["unpluggedInReadBack", "unplugged", "all"],
  ] as const) {
    port.failure = failure;
    await assert.rejects(flash(asPort(port), A_FEW_PAGES, ignore), { kind, written });
    assert.equal(port.pagesWritten > 0, written === "part" || written === "all");
  }
  port.failure = "noise";
  await flash(asPort(port), A_FEW_PAGES, ignore);
});

test("cancelling says whether anything was written", async (context) => {
  const port = new MockPort(unoWith(context, OLD_SKETCH));
  for (const [when, written, pages] of [
    ["searching", "nothing", 0],
    ["writing", "part", 1],
    ["checking", "all", Math.ceil(A_FEW_PAGES.length / 128)],
  ] as const) {
    const cancel = new AbortController();
    const flashing = flash(
      asPort(port),
      A_FEW_PAGES,
      (phase) => phase === when && cancel.abort(),
      cancel.signal,
    );
    await assert.rejects(flashing, { kind: "cancelled", written });
    assert.equal(port.pagesWritten, pages);
  }
});

test("with no DTR, Reset pressed by hand will do, and a running game is asked for its state", async (context) => {
  const port = new MockPort(unoWith(context, HEX_PATH));
  port.failure = "noDtr";
  await expectAGame(port);
  await expectAGame(port); // it is now at Play again?, and says nothing unasked
  await flash(asPort(port), A_FEW_PAGES, (phase) => {
    if (phase === "pressReset") {
      setTimeout(() => port.pressReset(), 1100);
    }
  });
  assert.ok(port.pagesWritten > 0);
});

test("a silent port and another sketch are not taken for the game", async (context) => {
  const port = new MockPort(unoWith(context, OLD_SKETCH));
  for (const failure of ["none", "noAnswer"] as const) {
    port.failure = failure;
    const board = await RealBoard.open(asPort(port), DESCRIPTION.baud);
    await board.close();
    assert.deepEqual(
      [board.reportsState, board.greeting.includes("sensor")],
      [false, failure === "none"],
    );
  }
});
