// Measures the page beside the native game: `scripts/web bench`. `docs/performance.md` has the figures.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { launch, native, Site } from "../../tests/web/site";

const VISITS = 9;
const ROUNDS = 3;
const DEALS = [
  { side: 15, difficulty: "expert", count: 20 },
  { side: 25, difficulty: "expert", count: 6 },
  { side: 25, difficulty: "normal", count: 20 },
];

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

async function timeToFirstFrame(page: Page, address: string): Promise<number> {
  await page.goto(address);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("first frame")[0]?.startTime);
  return (await mark.jsonValue()) ?? Number.NaN;
}

/** Runs in the page. The first task only warms the worker up. */
async function timeInAWorker(script: string, program: string, tasks: string[]): Promise<number> {
  const module = await WebAssembly.compile(Uint8Array.from(atob(program), (char) => char.charCodeAt(0)));
  const worker = new Worker(script);
  const times = [];
  for (const task of [tasks[0], ...tasks]) {
    worker.postMessage({ module, task });
    await new Promise((resolve) => worker.addEventListener("message", resolve));
    times.push(performance.now());
  }
  worker.terminate();
  return Math.max(...times) - Math.min(...times);
}

const [site, browser] = [await Site.start(), await launch()];
console.log(await browser.version());
const [first, later]: [number[], number[]] = [[], []];
for (let visit = 0; visit < VISITS; visit++) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1500, height: 700 });
  first.push(await timeToFirstFrame(page, site.address));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  later.push(await timeToFirstFrame(page, site.address));
  await context.close();
}
console.log(`to the first frame: ${median(first).toFixed(0)} ms, and on a later visit ${median(later).toFixed(0)} ms`);

const page = await browser.newPage();
await page.goto(`${site.address}index.html`);
const release = readdirSync("dist/web").find((name) => /^\d+$/.test(name));
const program = execFileSync("xz", ["-dc"], {
  input: readFileSync(`dist/web/${release}/game.wasm.xz`),
  maxBuffer: 1 << 24,
});
for (const { side, difficulty, count } of DEALS) {
  const task = (number: number): string =>
    JSON.stringify({ deal: { seed: 2026, number, width: side, height: side, group: 3, colors: 4, difficulty } });
  const tasks = Array.from({ length: count }, (_, number) => task(number));
  const [here, natively]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    here.push((await page.evaluate(timeInAWorker, `${release}/worker.js`, program.toString("base64"), tasks)) / count);
    const start = performance.now();
    native(`deal grid --size ${side} --difficulty ${difficulty} --seed 2026 --count ${count}`);
    natively.push((performance.now() - start) / count);
  }
  const [web, desktop] = [median(here), median(natively)];
  const figures = `${web.toFixed(0)} ms, natively ${desktop.toFixed(0)} ms (${(web / desktop).toFixed(2)})`;
  console.log(`a deal of ${side}x${side} on ${difficulty}: ${figures}`);
}
await browser.close();
site.stop();
