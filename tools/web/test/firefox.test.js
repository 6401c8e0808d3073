// Every demo, and the keyboard, in the system's Firefox. Playwright drives only its own build of
// that, so this uses Puppeteer, whose pages take the same calls.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { GAMES, lighter, manualClock, nativeDemoHash, press, program, root, run, value } from "./support.js";

const firefox = await puppeteer.launch({ browser: "firefox", executablePath: program("firefox-esr") });
after(() => firefox.close());

async function open(t, path) {
  const page = await firefox.newPage();
  t.after(() => page.close());
  await page.evaluateOnNewDocument(manualClock);
  await page.goto(root + path);
  await page.waitForFunction(() => window.isStarted() || document.body.matches(".ended"), { polling: 20, timeout: 120_000 });
  return page;
}

async function report(page) {
  await run(page, 10_000, 15);
  return page.$eval("#message", (message) => message.textContent);
}

for (const game of GAMES) {
  test(`${game}: in Firefox the demo ends on the native frame`, async (t) => {
    const demo = await report(await open(t, `${game}/index.html?demo&headless&report${lighter(game)}`));
    assert.equal(value(demo, "frame-hash"), nativeDemoHash(game));
  });
}

test("in Firefox, keys solve a level with an undo on the way, and type a name", async (t) => {
  const sokoban = await open(t, "sokoban/index.html?report&frames=120");
  await press(sokoban, "Enter", "w", "Backspace", "ArrowRight", "d", "ArrowRight");
  const solved = await report(sokoban);
  assert.deepEqual([value(solved, "solved"), value(solved, "moves")], ["yes", "3"]);

  const ladder = await open(t, "ladder/index.html?report&frames=150");
  await press(ladder, "Enter", "A", "é", "Enter", "B", "ArrowDown", "ArrowDown", "Enter");
  assert.equal(value(await report(ladder), "player-1"), "Aé -> ?");
});
