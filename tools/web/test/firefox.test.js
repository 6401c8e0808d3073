// Every demo, and the keyboard, in the system's Firefox.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { firefox } from "playwright-core";
import { GAMES, message, native, open, press, program, report, value } from "./support.js";

const browser = await firefox.launch({ channel: "moz-firefox", executablePath: program("firefox-esr") });
const context = await browser.newContext({ colorScheme: null });
after(() => browser.close());

for (const game of GAMES) {
  test(`${game}: in Firefox the demo ends on the native frame`, async (t) => {
    const demo = await message(await open(t, `${game}/index.html?demo&headless&report`, { context, scripts: [] }));
    assert.equal(value(demo, "frame-hash"), value(native(game, "--demo"), "frame-hash"));
  });
}

test("in Firefox, keys solve a level with an undo on the way, and type a name", async (t) => {
  const sokoban = await open(t, "sokoban/index.html?report&frames=120", { context });
  await press(sokoban, "Enter", "w", "Backspace", "ArrowRight", "d", "ArrowRight");
  const solved = await report(sokoban);
  assert.deepEqual([value(solved, "solved"), value(solved, "moves")], ["yes", "3"]);

  const ladder = await open(t, "ladder/index.html?report&frames=150", { context });
  await press(ladder, "Enter", "A", "é", "Enter", "B", "ArrowDown", "ArrowDown", "Enter");
  assert.equal(value(await report(ladder), "player-1"), "Aé -> ?");
});
