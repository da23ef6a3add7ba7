// Plays the real page, and looks at it as a player or a screen reader does.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, KeyInput, Page, Viewport } from "puppeteer-core";
import { isFirefox, launch, Site } from "./site";

export const DESKTOP: Viewport = { width: 1500, height: 700 };
export const PHONE: Viewport = { width: 390, height: 700, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
/** Of this strip's boxes, 1 and 7 win. */
export const STRIP = "strip:2200022";

const browser = await launch();
after(() => browser.close());

/** Asks until the answer is true, for as long as a slow machine may need. */
export async function until(what: () => string, isSo: () => Promise<unknown> | unknown): Promise<void> {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 1200, `waited in vain for ${what()}`);
    await sleep(25);
  }
}

export class Tab {
  constructor(readonly page: Page) {}

  async start(loading: Promise<unknown>): Promise<void> {
    await loading;
    await this.expectTitle("Boxshift - ");
  }

  private async expectText(selector: string, words: string): Promise<void> {
    let text = "";
    await until(
      () => `"${words}" in "${text}"`,
      async () => {
        text = await this.page.$eval(selector, (element) => element.textContent);
        return text.includes(words);
      },
    );
  }

  expectTitle(words: string): Promise<void> {
    return this.expectText("title", words);
  }

  /** In the live region. */
  expectMessage(words: string): Promise<void> {
    return this.expectText("[aria-live]", words);
  }

  /** Where a point of the 1400x200 picture is on the page. */
  place(x: number, y: number): Promise<[number, number]> {
    const place = (canvas: HTMLCanvasElement, x: number, y: number): [number, number] => {
      const { left, top, width } = canvas.getBoundingClientRect();
      return [Math.round(left + (x * width) / 1400), Math.round(top + (y * width) / 1400)];
    };
    return this.page.$eval("canvas", place, x, y);
  }

  async clickBoxes(boxes: (string | number)[]): Promise<void> {
    for (const box of boxes) await this.page.mouse.click(...(await this.place(200 * Number(box) - 100, 100)));
  }

  /** Such as `4 Escape Control+c`. */
  async keys(keys: string): Promise<void> {
    for (const chord of keys.split(" ").map((chord) => chord.split("+") as KeyInput[])) {
      for (const key of chord) await this.page.keyboard.down(key);
      for (const key of chord.reverse()) await this.page.keyboard.up(key);
    }
  }

  async copy(): Promise<string> {
    const read = (): Promise<string> => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText("nothing"));
    await this.keys("Control+c");
    await this.expectMessage("Link copied");
    await until(
      () => "the copy",
      async () => (await read()) !== "nothing",
    );
    return read();
  }

  /** It has the focus on Export. */
  openSavePage(): Promise<void> {
    const right = (steps: number): string => "ArrowRight ".repeat(steps);
    return this.keys(`Escape ArrowDown ${right(4)}Enter ${right(3)}Enter`);
  }
}

/** A host, and a browser that has never been there. */
export class Visit {
  readonly errors: unknown[] = [];

  constructor(
    readonly site: Site,
    readonly context: BrowserContext,
    /** It gets the downloads. */
    readonly folder: string,
  ) {}

  async open(link = "", viewport = DESKTOP, prepare?: (page: Page) => Promise<unknown>): Promise<Tab> {
    const tab = new Tab(await this.context.newPage());
    tab.page.on("pageerror", (error) => this.errors.push(error));
    await tab.page.setViewport(viewport);
    await prepare?.(tab.page);
    await tab.start(tab.page.goto(this.site.address + link));
    return tab;
  }
}

type Play = (visit: Visit) => Promise<void>;

/** A test, which also fails on any error in the page and on any file that the host lacks. */
export function play(name: string, play: Play, skip: string | false = false): void {
  test(name, { skip }, async () => {
    const folder = mkdtempSync(join(tmpdir(), "boxshift-"));
    const downloads = { downloadBehavior: { policy: "allow", downloadPath: folder } } as const;
    const visit = new Visit(await Site.start(), await browser.createBrowserContext(downloads), folder);
    try {
      const origin = new URL(visit.site.address).origin;
      if (!isFirefox) await visit.context.overridePermissions(origin, ["clipboard-read", "clipboard-sanitized-write"]);
      await play(visit);
      assert.deepEqual([visit.errors, visit.site.missing], [[], []]);
    } finally {
      await visit.context.close();
      visit.site.stop();
      rmSync(folder, { recursive: true });
    }
  });
}

export function playInChromium(name: string, body: Play): void {
  play(name, body, isFirefox && "it needs Chromium's remote control");
}
