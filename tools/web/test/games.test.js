// What a reload keeps, and what the games' on-screen controls do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { control, middleOf, open, phone, picture, press, pushStick, reload, report, run, saved, selectedRow, settle, tapControl, touch, value } from "./support.js";

async function onPhone(t, path) {
  const page = await open(t, path, phone(390, 664));
  await settle(page);
  return page;
}

for (const [game, keys, key] of [
  ["asteroids", ["Enter", ...Array(20).fill(["ArrowLeft", "Space"]).flat()], "score"],
  ["bomber", ["Enter", ...Array(12).fill("ArrowUp")], "round"],
  ["circles", ["Enter", "ArrowUp", "Space"], "shots"],
  ["tetris", ["Enter", "ArrowUp", "Space", "Space"], "pieces"],
  ["worm", ["Enter", ...Array(7).fill("Backspace")], "score"],
]) {
  test(`${game} continues in its pause menu after a reload`, async (t) => {
    const page = await open(t, `${game}/index.html?seed=1&report&frames=900`);
    await press(page, ...keys);
    await run(page, 1);
    await press(page, "Escape");
    await reload(page);
    await run(page, 2);
    assert(await selectedRow(page));
    assert(Number(value(await report(page), key)) > 0);
  });
}

test("a reload at the ladder's table shows the same result", async (t) => {
  const page = await open(t, "ladder/index.html?players=Ann,Bo,Cy,Di,Ed");
  await press(page, "a");
  await run(page, 600);
  const [table, result] = [await picture(page), await saved(page, "ladder", "unfinished")];
  await reload(page);
  await run(page, 600);
  assert((await picture(page)) === table && result.endsWith("11111"));
});

test("Shoot takes no shot for a cancelled touch, or for a thumb that slides onto it", async (t) => {
  const page = await onPhone(t, "circles/index.html?play&report&frames=60");
  const shoot = await middleOf(page, control("Shoot"));
  await touch(page, [shoot], { end: "touchCancel" });
  await touch(page, [await middleOf(page, control("Aim right")), shoot]);
  assert.equal(value(await report(page), "shots"), "0");
});

test("in a battle for two, the stick and Bomb both belong to player 1", async (t) => {
  const page = await onPhone(t, "bomber/index.html?battle=2&seed=1&report&frames=200");
  await run(page, 100);
  await pushStick(page, 0, 1, 17);
  const [x, y, ...others] = value(await report(page), "cells").split(" ");
  assert(`${x} ${y}` !== "1 1" && others.join(" ").startsWith("15 1"), `${x} ${y} ${others}`);
});

test("Tetris has a button that turns the piece back", async (t) => {
  const after = async (...labels) => {
    const page = await onPhone(t, "tetris/index.html?play&seed=2");
    for (const label of labels) await tapControl(page, label);
    return picture(page);
  };
  assert((await after("Turn back", "Move left", "Move right")) === (await after("Turn", "Turn", "Turn")));
});
