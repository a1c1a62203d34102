// `make bench-web`: the page's speed on this machine, and its size.
import { statSync } from "node:fs";
import { launchChromium, PAGE_URL, untilSaid } from "./browser";
import { PAGE_PATH, Player } from "./support";

const WAIT_MS = 60_000;
const PRESSES = 41;

function timesRealTime(): number {
  const player = new Player();
  player.play(["1", "0 0 1 0 1 1 0 2 1 2 2 2 2 1 0 1"]);
  const start = performance.now();
  player.run(WAIT_MS);
  return WAIT_MS / (performance.now() - start);
}

// Runs in the page.
function timeOnePress(key: string): Promise<number> {
  return new Promise((done) => {
    const start = performance.now();
    const headline = document.querySelector("#headline") as Element;
    new MutationObserver(() => done(performance.now() - start)).observe(headline, {
      childList: true,
    });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
}

async function keyToWords(): Promise<number[]> {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(PAGE_URL);
  await untilSaid(page, "#headline", "Ready");
  await page.keyboard.type("01");
  await untilSaid(page, "#headline", "X to move");
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.waitForTimeout(300 + press); // so that presses fall anywhere in a frame
    times.push(await page.evaluate(timeOnePress, "1234569".charAt(press % 7))); // nobody wins
  }
  await browser.close();
  return times.sort((one, other) => one - other);
}

void keyToWords().then((times) => {
  const [median, most] = [times[(PRESSES - 1) / 2], times.at(-1)].map((ms) => ms?.toFixed(0));
  console.log(
    `from a key to its words: ${median} ms, and ${most} at worst (the goal is twice the median at worst)`,
  );
  console.log(
    `waiting with eight LEDs lit: ${timesRealTime().toFixed(0)} times real time (10 is wanted)`,
  );
  console.log(`the page: ${statSync(PAGE_PATH).size} bytes (400,000 at most)`);
});
