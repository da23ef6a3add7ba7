// The mouse, keys, fingers and a gamepad; the picture and the sound.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, play, playInChromium, STRIP, type Tab, until } from "./player";
import { native } from "./site";

play("a strip is won by clicks, and the title is also said", async (visit) => {
  const [{ moves }] = native("deal strip --seed 12");
  const tab = await visit.open("?seed=12");
  await tab.expectTitle(`Boxshift - Strip - 0 moves, par ${moves.length}`);
  await tab.clickBoxes(moves);
  await tab.expectTitle("Boxshift - Win");
  await tab.expectMessage("Boxshift - Win");
});

play("a right click opens the menu, and Exit leads there", async (visit) => {
  const tab = await visit.open();
  await tab.page.mouse.click(...(await tab.place(100, 100)), { button: "right" });
  await tab.expectMessage("Strip: ");
  await tab.keys("Escape p");
  await tab.expectMessage("Remove groups");
  await tab.page.mouse.click(...(await tab.place(1220, 180)));
  await tab.expectMessage("Grid: ");
});

play("the game takes its own keys, and leaves the browser's and Tab alone", async (visit) => {
  const tab = await visit.open(`#${STRIP}`);
  const kept = await tab.page.evaluateHandle(() => {
    const kept: string[] = [];
    addEventListener("keydown", (event) => event.defaultPrevented && kept.push(event.key));
    return kept;
  });
  await tab.keys("1 Enter Control+z Control+2 Control+Shift+y Alt+x F7");
  await tab.expectTitle("Strip - 1 move");
  await tab.keys("Tab 7");
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "BUTTON");
  await tab.keys("Shift+Tab 7");
  await tab.expectTitle("Win");
  assert.deepEqual(await kept.jsonValue(), ["1", "Enter", "z", "7"]);
});

playInChromium("a phone is played by touch, with buttons that a finger can hit", async (visit) => {
  const tab = await visit.open(`#${STRIP}`, PHONE);
  const { page } = tab;
  const finger = await page.touchscreen.touchStart(...(await tab.place(700, 100)));
  await tab.expectMessage("Strip: ");
  await finger.end();
  await page.tap("[data-button=menu]");
  await page.touchscreen.tap(...(await tab.place(100, 100)));
  await tab.expectTitle("1 move");
  for (let step = 0; step < 6; step++) await page.tap("[data-button=right]");
  await page.tap("[data-button=play]");
  await tab.expectTitle("Win");
});

playInChromium("a phone's page fits its screen either way up, and goes sideways on the full screen", async (visit) => {
  for (const phone of [PHONE, { ...PHONE, width: 320 }, { ...PHONE, width: 844, height: 330 }]) {
    const { page } = await visit.open("", phone);
    const boxes = await page.$$eval("canvas, button", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    for (const { left, right, bottom, width, height } of boxes) {
      const fits = left >= 0 && right <= phone.width && bottom <= phone.height;
      assert.ok(fits && Math.min(width, height) >= 44, JSON.stringify({ phone, left, right, bottom, width, height }));
    }
    const turn = await page.evaluateHandle(() => {
      const turn = { to: "" };
      Object.assign(screen.orientation, { lock: async (to: string) => Object.assign(turn, { to }) });
      return turn;
    });
    await page.tap("[data-button=fullScreen]");
    await page.waitForFunction((turn) => document.fullscreenElement && turn.to === "landscape", {}, turn);
  }
});

play("a gamepad plays", async (visit) => {
  const tab = await visit.open(`#${STRIP}`);
  const pad = await tab.page.evaluateHandle(() => {
    const pad = { buttons: Array.from({ length: 17 }, () => ({ value: 0 })), axes: [0, 0] };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    dispatchEvent(new Event("gamepadconnected"));
    return pad;
  });
  await tab.expectMessage("Gamepad connected");
  for (const [button, message] of [
    [2, "marked box"],
    [0, "1 move"],
    [4, "0 moves"],
  ] as const) {
    await pad.evaluate((pad, button) => pad.buttons.splice(button, 1, { value: 1 }), button);
    await tab.expectMessage(message);
  }
});

/** The number of colors in the picture on the screen, and on the canvas. Smoothing would mix new ones. */
async function countColors({ page }: Tab): Promise<number[]> {
  const shot = await (await page.$("canvas"))?.screenshot({ encoding: "base64" });
  const count = async (canvas: HTMLCanvasElement, shot = ""): Promise<number[]> => {
    const bytes = Uint8Array.from(atob(shot), (char) => char.charCodeAt(0));
    return [await createImageBitmap(new Blob([bytes])), canvas].map((image) => {
      const copy = new OffscreenCanvas(image.width - 8, image.height - 8).getContext("2d");
      copy?.drawImage(image, -4, -4);
      return new Set(new Uint32Array(copy?.getImageData(0, 0, image.width, image.height).data.buffer ?? [])).size;
    });
  };
  return page.$eval("canvas", count, shot);
}

play("the picture has the screen's own pixels at any density", async (visit) => {
  for (const [width, deviceScaleFactor, pixels] of [
    [1500, 1, 1400],
    [1500, 2, 2800],
    [1200, 1.5, 1800],
  ] as const) {
    const tab = await visit.open("#strip:0120120", { ...DESKTOP, width, deviceScaleFactor });
    assert.equal(await tab.page.$eval("canvas", (canvas) => canvas.width), pixels);
    const [onScreen, onCanvas = 0] = await countColors(tab);
    assert.ok(onCanvas > 10 && onScreen === onCanvas, `${onScreen} colors for ${onCanvas}`);
  }
});

play("there is sound after the first input, and none once it is turned off", async (visit) => {
  const tab = await visit.open();
  const heard = await tab.page.evaluateHandle(() => {
    const heard: { loudest: number; device?: BaseAudioContext } = { loudest: 0 };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when?: number): void {
      heard.loudest = Math.max(heard.loudest, ...(this.buffer?.getChannelData(0) ?? []));
      heard.device = this.context;
      start.call(this, when);
    };
    return heard;
  });
  await tab.keys("ArrowRight");
  await until(
    () => "the tune",
    () => heard.evaluate(({ loudest }) => loudest > 0.01),
  );
  await tab.keys("m");
  await until(
    () => "silence",
    () => heard.evaluate(({ device }) => device?.state === "suspended"),
  );
});

play("the game and its page speak the browser's language", async (visit) => {
  const inGerman = (): unknown => Object.defineProperty(navigator, "language", { value: "de-AT" });
  const tab = await visit.open("", DESKTOP, (page) => page.evaluateOnNewDocument(inGerman));
  await tab.expectTitle("0 Züge");
  assert.match(await tab.page.$eval("html[lang=de] #how", (line) => line.textContent), /^Leiste: /);
});
