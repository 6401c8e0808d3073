// The games in Chromium, with keys and a mouse.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, binaries, lighter, manualClock, message, nativeDemoHash, onPage, open, picture, press, report, run, value } from "./support.js";

for (const game of GAMES) {
  test(`${game}: real key presses change the picture`, async (t) => {
    const [idle, played] = [await open(t, `${game}/index.html?seed=1${lighter(game)}`), await open(t, `${game}/index.html?seed=1${lighter(game)}`)];
    await run(idle, 30);
    await press(played, "Enter", "ArrowRight");
    assert((await picture(played)) !== (await picture(idle)));
  });

  test(`${game}: the demo ends on the native frame`, async (t) => {
    const demo = await message(await open(t, `${game}/index.html?demo&headless&report${lighter(game)}`, { scripts: [] }));
    assert.equal(value(demo, "simd"), "simd128");
    assert.equal(value(demo, "frame-hash"), nativeDemoHash(game));
  });
}

test("the inspector opens on a replay's frame, and goes back in time and on again", async (t) => {
  const page = await open(t, "sokoban/index.html?demo&inspect-at=400");
  await run(page, 300);
  const latest = await picture(page);
  await press(page, "Comma");
  assert((await picture(page)) !== latest);
  await press(page, "Period");
  assert((await picture(page)) === latest);
});

test("a second is 60 frames at 60 and at 144 Hz, and a hidden tab is none", async (t) => {
  for (const hertz of [60, 144]) {
    const page = await open(t, "tetris/index.html?frames=120");
    await run(page, hertz, hertz);
    await run(page, 1, 0.01);
    await run(page, Math.floor(0.95 * hertz), hertz);
    assert(await page.isHidden("#again"), `too fast at ${hertz} Hz`);
    await run(page, Math.ceil(0.05 * hertz), hertz);
    assert(await page.isVisible("#again"), `too slow at ${hertz} Hz`);
  }
});

test("a lost focus pauses the game, as Escape does", async (t) => {
  const [left, paused] = [await open(t, "tetris/index.html?play&seed=1"), await open(t, "tetris/index.html?play&seed=1")];
  await left.evaluate(() => window.dispatchEvent(new Event("blur")));
  await run(left, 15);
  await press(paused, "Escape");
  assert((await picture(left)) === (await picture(paused)));
});

test("a click lands on the pixel under it when the picture is enlarged", async (t) => {
  const page = await open(t, "slide-puzzle/index.html?play&seed=1&report&frames=60", { viewport: { width: 1800, height: 1400 } });
  await run(page, 2);
  assert.equal((await page.locator("#screen").boundingBox()).width, 1800);
  for (const at of [120, 290, 460]) {
    const { x, y } = await onPage(page, at, at);
    await page.mouse.click(x, y);
    await run(page, 15);
  }
  await run(page, 60);
  const clicks = [120, 290, 460].map((at, i) => `${2 + 15 * i} mouse ${at} ${at}\n${2 + 15 * i} tap MouseLeft`).join("\n");
  const command = `echo 'gamelib-replay 3\n${clicks}\n60 end' | "$0" --play --seed 1 --headless --report --replay /dev/stdin`;
  const replayed = execFileSync("sh", ["-c", command, join(binaries, "slide-puzzle")], { encoding: "utf8" });
  assert.equal(value(await message(page), "tiles"), value(replayed, "tiles"));
  assert.notEqual(value(replayed, "moves"), "0");
});

test("the picture fills its room at a scale that is not whole, and stays sharp", async (t) => {
  const page = await open(t, "asteroids/index.html", { viewport: { width: 1440, height: 790 }, deviceScaleFactor: 2 });
  await run(page, 1);
  const [stage, shown] = [await page.locator("#stage").boundingBox(), await page.locator("#sharp").boundingBox()];
  assert(stage.height - shown.height < 1 && shown.height > 740, `${shown.height}`);
  assert.equal(await page.getAttribute("#sharp", "height"), `${2 * 768}`);
});

test("a second button counts during a drag", async (t) => {
  const afterDrag = async (pressesRight) => {
    const page = await open(t, "circles/index.html?play&seed=1");
    await run(page, 1);
    const { x, y } = await onPage(page, 400, 300);
    await page.mouse.move(x, y);
    await page.mouse.down();
    if (pressesRight) await page.mouse.down({ button: "right" });
    else await page.keyboard.press("Backspace");
    await run(page, 5);
    return picture(page);
  };
  assert((await afterDrag(true)) === (await afterDrag(false)), "both should switch the spin");
});

test("a trackpad's small turns add up to notches", async (t) => {
  const afterTurns = async (turns) => {
    const page = await open(t, "circles/index.html?play&seed=1");
    await page.evaluate((all) => all.forEach((deltaY) => document.getElementById("screen").dispatchEvent(new WheelEvent("wheel", { deltaY }))), turns);
    await run(page, 5);
    return picture(page);
  };
  const twoNotches = await afterTurns([100, 100]);
  assert(twoNotches === (await afterTurns(Array(12).fill(12.5))));
  assert(twoNotches !== (await afterTurns([100])));
});

test("gamepads may be forbidden, and of an unknown one only the first buttons count", async (t) => {
  const forbidden = () => (navigator.getGamepads = () => { throw new DOMException("no", "SecurityError"); });
  const page = await open(t, "tetris/index.html?play&report&frames=30", { scripts: [manualClock, forbidden] });
  assert.equal(value(await report(page), "frames"), "30");
  for (const [mapping, moves] of [["standard", "1"], ["", "0"]]) {
    const pad = `navigator.getGamepads = () => [{ mapping: "${mapping}", axes: [], buttons: { 15: { pressed: true } } }]`;
    const played = await open(t, "sokoban/index.html?level=1&report&frames=10", { scripts: [manualClock, pad] });
    assert.equal(value(await report(played), "moves"), moves);
  }
});

test("a panic shows as a message on the page", async (t) => {
  const page = await open(t, "singleton/index.html");
  await press(page, "Space");
  assert.match(await message(page), /still borrowed by/);
});
