// Where boards come from: seeds, dates, links, the clipboard and files; and the searches on them.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { initSync, work } from "boxshift";
import { DESKTOP, play, playInChromium, STRIP } from "./player";
import { native } from "./site";

test("a worker deals the native game's boards and lines", () => {
  initSync({ module: readFileSync("target/web/bindings/boxshift_bg.wasm") });
  // One of each size for which the solver has code of its own.
  const shapes = [
    [5, 5, 4],
    [15, 15, 4],
    [19, 19, 4],
    [25, 25, 4],
    [32, 4, 3],
    [56, 8, 3],
    [40, 17, 3],
  ];
  for (const difficulty of ["normal", "expert"]) {
    for (const [width, height, colors] of shapes) {
      const options = `--width ${width} --height ${height} --colors ${colors} --difficulty ${difficulty}`;
      for (const [number, { board, moves }] of native(`deal grid ${options} --seed 31 --count 2`).entries()) {
        const task = { deal: { seed: 31, number, width, height, group: 3, colors, difficulty } };
        assert.deepEqual(JSON.parse(work(JSON.stringify(task)) ?? ""), { dealt: { board, moves } }, options);
      }
    }
  }
});

play("a seed gives the native game's first board of each mode", async (visit) => {
  const seed = "18446744073709551615";
  const tab = await visit.open(`?seed=${seed}`);
  for (const [mode, steps] of [
    ["Strip", 0],
    ["Grid", 2],
    ["Wide", 1],
    ["Tide", 1],
  ] as const) {
    await tab.keys(`Escape ${"ArrowRight ".repeat(steps)}Enter`);
    await tab.expectTitle(mode);
    const board = decodeURIComponent(new URL(await tab.copy()).hash.slice(1));
    assert.equal(board, native(`deal ${mode.toLowerCase()} --seed ${seed}`)[0].board);
  }
});

playInChromium("the player's own date gives the native game's daily boards", async (visit) => {
  const lateInTheYear = (): void => {
    const now = Date.UTC(2026, 11, 31, 23);
    globalThis.Date = new Proxy(Date, { construct: (date, [time]) => new date(time ?? now) });
  };
  const tab = await visit.open("#daily", DESKTOP, async (page) => {
    await page.emulateTimezone("Asia/Tokyo");
    await page.evaluateOnNewDocument(lateInTheYear);
  });
  for (const { board, moves } of native("deal daily --date 2027-01-01")) {
    await tab.expectTitle(`${board.startsWith("grid") ? "Grid" : "Strip"} - Daily 2027-01-01`);
    assert.equal(await tab.copy(), `${visit.site.address}#${board}`);
    await tab.keys(`${"h Enter ".repeat(moves.length)}Enter`);
  }
});

play("a link opens its board, also in a page that is open, and a copy can be pasted", async (visit) => {
  const tab = await visit.open("#strip%3A0120120+ring");
  const link = await tab.copy();
  assert.deepEqual([link, tab.page.url()], [`${visit.site.address}#strip:0120120+ring`, visit.site.address]);
  await tab.page.evaluate(() => location.assign("#grid:000/121"));
  await tab.expectTitle("Grid - 3x2");
  await tab.keys("Control+v");
  await tab.expectTitle("Strip - 0 moves");
});

play("a bad or huge link gets the reader's message as text, and leaves the game alone", async (visit) => {
  const tab = await visit.open(`#${STRIP}`);
  await tab.keys("1");
  const saved = (): Promise<string | null> => tab.page.evaluate(() => localStorage.getItem("boxshift"));
  const before = await saved();
  const links = [
    ["grid:012/01", "Can't open the link: line 1, column 10: ragged rows"],
    ["0".repeat(500_000), "over 64 KiB"],
    ["strip:0120120+<img src=x>", "<img"],
    ["%E0%A4%A", "Can't open the link: line 1, column 3"],
    [encodeURIComponent(readFileSync("tests/fixtures/save-v3.json", "utf8")), 'an object with "board"'],
  ] as const;
  for (const [link, message] of links) {
    await tab.page.evaluate((link) => location.assign(`#${link}`), link);
    await tab.expectMessage(message);
    assert.equal(await tab.page.$("[aria-live] p *"), null);
  }
  assert.equal(await saved(), before);
  await tab.expectTitle("Strip - 1 move");
});

playInChromium("a dropped file is read as natively, or explained", async (visit) => {
  const tab = await visit.open();
  const remote = await tab.page.createCDPSession();
  const drop = async (file: string): Promise<void> => {
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      const data = { items: [], files: [file], dragOperationsMask: 1 };
      await remote.send("Input.dispatchDragEvent", { type, x: 700, y: 300, data });
    }
  };
  const file = join(visit.folder, "board.csv");
  writeFileSync(file, "\ufeff0;0;0;1\r\n1;2;1;2\r\n", "utf16le");
  await drop(file);
  await tab.expectTitle("Grid - 4x2");
  await drop(visit.folder);
  await tab.expectMessage("Can't load the file");
});

play("a hint is searched for in a worker, while the page goes on, and so is Review", async (visit) => {
  const [large] = native("deal grid --width 64 --height 25 --colors 6 --unfiltered --seed 1");
  const tab = await visit.open(`#${large.board}`);
  await tab.keys("h");
  await tab.expectMessage("Looking for a hint");
  await tab.page.evaluate(() => location.assign("#grid:0011/1101"));
  await tab.expectTitle("Grid - 4x2");
  await tab.keys("h");
  await tab.expectMessage("Can't be cleared");
  await tab.keys("Enter v");
  await tab.expectMessage("No move of yours lost it");
});
