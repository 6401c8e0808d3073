// The on-screen controls, the keys, gamepads and the captured mouse. A fake game records what the page sends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { control, fakeGame, manualClock, middleOf, open, phone, pushStick, received, run, tapControl, tell, touch } from "./support.js";

const STICK = ["stick-Left A Walk", "stick-Right D Walk", "stick-Up W Walk", "stick-Down S Walk"];
const ARROWS = ["arrow-Left J Left", "arrow-Right L Right", "arrow-Down K Down", "arrow-Up I Up"];
// The keys are unusual on purpose, because only the kind may decide the position.
const BUTTONS = ["lift Left Shoot", "hold Escape Jump", "hold X Turn back", "lift C Reload", "hold V Run"];
const PAUSE = "corner Q Pause";
const KEYS = /^(down|up|tap) /;

const show = (page, lines) => tell(page, "controls", lines.join("\n"));
const moved = ({ x, y }, across, down) => ({ x: x + across, y: y + down });
const openFake = (t, settings) => open(t, "worm/index.html", { scripts: [manualClock, fakeGame], ...settings });

async function withControls(t, lines) {
  const page = await openFake(t, phone(390, 664));
  await show(page, lines);
  return page;
}

/** Starts a touch that the test moves and ends by itself. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: touchPoints.map((point, id) => ({ ...point, id })) });
    await run(page, 1);
  };
}

test("every set of controls fits, leaves room for the picture, and has its corner far from the other buttons", async (t) => {
  const sets = [[STICK, 3], [STICK, 5], [ARROWS.slice(0, 3), 4], [ARROWS.slice(0, 2), 3], [ARROWS, 3], [[], 4]];
  for (const [pad, count] of sets) {
    const page = await withControls(t, [...pad, ...BUTTONS.slice(0, count), PAUSE]);
    // These are the narrowest and the lowest phone.
    for (const [width, height] of [[360, 640], [750, 342]]) {
      await page.setViewportSize({ width, height });
      // The page fits the canvas to the stage a moment after the size has changed.
      await page.waitForFunction((stage) => stage.scrollWidth <= stage.clientWidth, await page.$("#stage"), { polling: 20 });
      const name = `${pad.length} + ${count} at ${width}×${height}`;
      const boxesOf = (selector) => page.evaluate((selector) => {
        const visible = [...document.querySelectorAll(selector)].filter((it) => it.offsetWidth > 0);
        return visible.map((it) => ({ ...it.getBoundingClientRect().toJSON(), isCut: it.scrollWidth > it.clientWidth }));
      }, selector);
      const [[stage], boxes] = [await boxesOf("#stage"), await boxesOf("a, button, #stick")];
      const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      for (const box of boxes) {
        assert(box.width >= 40 && box.height >= 40 && !box.isCut && box.right <= width && box.bottom <= height, `${name}: ${JSON.stringify(box)}`);
        assert([stage, ...boxes].every((other) => other === box || gap(box, other) >= 0), name);
      }
      const corner = boxes.pop();
      assert(corner.top < 10 && corner.right > width - 10 && corner.width < 60 && boxes.every((box) => gap(box, corner) >= 40), name);
      assert(height > width ? stage.height >= height - 166 : stage.width >= width - 256, name);
      await show(page, []);
      assert.deepEqual(await boxesOf("#stage"), [stage], `${name}: a pause must not move the picture`);
      await show(page, [...pad, ...BUTTONS.slice(0, count), PAUSE]);
    }
  }
});

test("the stick holds one direction, and keeps it while the thumb drifts or leaves the stick", async (t) => {
  const page = await withControls(t, STICK);
  const centre = await middleOf(page, "#stick");
  const path = (...offsets) => touch(page, offsets.map((offset) => moved(centre, ...offset)));
  await path([0, 0], [40, 0], [30, -40], [12, 0], [200, -250]);
  assert.deepEqual(await received(page, KEYS), ["down D", "up D"]);
  await path([40, 0], [15, -40], [40, -30], [0, 0], [-40, 0]);
  assert.deepEqual(await received(page, KEYS), ["down D", "up D", "down W", "up W", "down A", "up A"]);
  await path([18, 0], [90, -120]);
  assert.deepEqual(await received(page, /^stick/), ["stick 500 0", "stick 600 -800", "stick 0 0"]);
  await show(page, STICK.slice(0, 2));
  await pushStick(page, 0, 1);
  assert.deepEqual(await received(page), ["stick 0 1000", "stick 0 0"]);
});

test("a thumb that stays on the stick through a pause counts again, while the other thumb presses a button", async (t) => {
  const lines = [...STICK, ...BUTTONS];
  const page = await withControls(t, lines);
  const [send, left] = [await fingers(page), moved(await middleOf(page, "#stick"), -40, 0)];
  await send("touchStart", left);
  await show(page, []);
  await show(page, lines);
  await send("touchStart", left, await middleOf(page, control("Jump")));
  assert.deepEqual(await received(page, KEYS), ["down A", "up A", "down A", "down Escape"]);
});

test("a thumb keeps its button until it is clearly on another button", async (t) => {
  const page = await withControls(t, [...ARROWS.slice(0, 2), ...BUTTONS.slice(0, 3)]);
  const [left, right] = [await middleOf(page, control("Left")), await page.locator(control("Right")).boundingBox()];
  await touch(page, [left, moved(left, 0, -80), { x: right.x + 4, y: left.y }]);
  assert.deepEqual(await received(page, KEYS), ["down J", "up J"]);
  await touch(page, [left, { x: right.x + 12, y: left.y }]);
  assert.deepEqual(await received(page, KEYS), ["down J", "up J", "down L", "up L"]);
});

test("Shoot and Pause act only when the finger that began on them lifts nearby", async (t) => {
  const page = await withControls(t, [...BUTTONS.slice(0, 2), PAUSE]);
  const jump = await middleOf(page, control("Jump"));
  for (const [label, key, away] of [["Shoot", "Left", -1], ["Pause", "Q", 1]]) {
    const button = await middleOf(page, control(label));
    await touch(page, [button], { end: "touchCancel" });
    await touch(page, [button, moved(button, 0, 80 * away)]);
    await touch(page, [jump, button]);
    assert.deepEqual(await received(page, KEYS), ["down Escape", "up Escape"], label);
    await touch(page, [button, moved(button, 0, 32 * away)]);
    assert.deepEqual(await received(page, KEYS), [`tap ${key}`]);
  }
});

test("a button that appears under a finger or under a double tap does not act", async (t) => {
  const page = await withControls(t, ["lift Space Put down"]);
  await tapControl(page, "Put down");
  await show(page, ["lift Space Shoot"]);
  assert.deepEqual(await received(page, KEYS), ["tap Space"]);
  await tapControl(page, "Shoot");
  assert.deepEqual(await received(page, KEYS), []);
  await run(page, 30);
  for (const tap of ["first", "second"]) {
    await tapControl(page, "Shoot");
    assert.deepEqual(await received(page, KEYS), ["tap Space"], tap);
  }
  const send = await fingers(page);
  await send("touchStart", await middleOf(page, control("Shoot")));
  await show(page, ["lift Space Put down"]);
  await send("touchEnd");
  assert.deepEqual(await received(page, KEYS), []);
});

test("Control reaches the game as a tap, with an arrow or when held, but not as the start of a shortcut", async (t) => {
  const page = await openFake(t);
  const pressed = async (keys) => {
    await page.keyboard.press(keys);
    return received(page, /^down/);
  };
  assert.deepEqual(await pressed("Control"), ["down LeftControl"]);
  assert.deepEqual(await pressed("Control+ArrowLeft"), ["down LeftControl", "down Left"]);
  assert.deepEqual(await pressed("Control+z"), ["down LeftControl", "down Z"]);
  assert.deepEqual(await pressed("ArrowLeft+Control+c"), ["down Left", "down LeftControl", "down C"]);
  for (const shortcut of ["Control+Tab", "Control+Shift+Tab", "Control+c"]) assert.deepEqual(await pressed(shortcut), [], shortcut);

  // A real browser keeps the Tab to itself.
  await page.keyboard.down("Control");
  await run(page, 10);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await page.keyboard.up("Control");
  assert.deepEqual(await received(page, /^down/), []);
  await page.keyboard.down("Control");
  await run(page, 30);
  assert.deepEqual(await received(page, /^down/), ["down LeftControl"]);
});

test("a gamepad's sticks and triggers are sent when they change, and of an unknown gamepad only the first stick", async (t) => {
  const page = await openFake(t);
  const plug = (pad) => page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad]), pad).then(() => received(page, /^(axis|down)/));
  const pad = { mapping: "standard", axes: [-1, 0, 0, 0.25], buttons: { 7: { value: 0.5 } } };
  assert.deepEqual(await plug(pad), ["axis Pad1.LeftX -1000", "axis Pad1.RightY 250", "axis Pad1.RightTrigger 500", "down Pad1.Left"]);
  assert.deepEqual(await plug(pad), []);
  assert.deepEqual(await plug({ ...pad, mapping: "" }), ["axis Pad1.RightY 0", "axis Pad1.RightTrigger 0"]);
  assert.deepEqual(await plug(null), ["axis Pad1.LeftX 0"]);
});

test("a click that the game does not get captures the mouse, and Escape frees it and pauses", async (t) => {
  const page = await openFake(t);
  await page.evaluate(() => document.addEventListener("pointerlockchange", () => (window.isLocked = Boolean(document.pointerLockElement))));
  const eventsWhen = async (isLocked) => {
    await page.waitForFunction((it) => window.isLocked === it, isLocked, { polling: 20 });
    return received(page, /^(down|capture|free|blur)/);
  };
  await run(page, 1);
  await page.mouse.click(300, 300);
  await tell(page, "captures-mouse", "true");
  assert.deepEqual(await eventsWhen(true), ["down MouseLeft", "capture"]);
  await page.dispatchEvent("#screen", "mousemove", { movementX: 7, movementY: -3 });
  assert((await received(page)).includes("motion 7 -3"));

  await page.keyboard.press("Escape");
  assert.deepEqual((await eventsWhen(false)).sort(), ["down Escape", "free"]);
  await page.mouse.click(300, 300);
  assert.deepEqual(await eventsWhen(true), ["capture"]);
  await page.mouse.click(300, 300);
  assert.deepEqual(await eventsWhen(true), ["down MouseLeft"]);

  // A real browser ends the lock itself, and does not report the Escape key.
  await page.evaluate(() => document.exitPointerLock());
  assert.deepEqual(await eventsWhen(false), ["free", "blur"]);
  await page.mouse.click(300, 300);
  await eventsWhen(true);
  await tell(page, "captures-mouse", "false");
  assert.deepEqual(await eventsWhen(false), ["free"]);
});
