// The save: over reloads, tabs, faults and releases, and on its way to and from the native game.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, play, playInChromium, STRIP, type Tab, until } from "./player";
import { NATIVE } from "./site";

/** Two clicks do not win its strip. */
const SEED = "?seed=12";

async function isKeptOffline({ page }: Tab): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

play("a reload goes on with the game in play and its history, and a new visit opens on Strip", async (visit) => {
  const tab = await visit.open(SEED);
  await tab.keys("4 4 p");
  await tab.expectTitle("Grid - 5x5");
  const dealt = await tab.copy();
  await tab.keys("h Enter");
  const played = await tab.copy();
  await tab.start(tab.page.reload());
  assert.equal(await tab.copy(), played);
  await tab.keys("u");
  assert.deepEqual([await tab.copy(), dealt === played], [dealt, false]);
  await (await visit.open()).expectTitle("Strip - 2 moves");
});

play("two tabs lose nothing", async (visit) => {
  const [first, second] = [await visit.open(`#${STRIP}`), await visit.open("#grid:000111222")];
  for (const [tab, keys] of [
    [first, "1"],
    [second, "Enter"],
    [first, "4"],
    [second, "Enter"],
  ] as const) {
    await tab.page.bringToFront();
    await tab.keys(keys);
  }
  await Promise.all([first.page.close(), second.page.close()]);
  await (await visit.open(`#${STRIP}`)).expectTitle("2 moves");
  await (await visit.open("#grid:000111222")).expectTitle("score 2");
});

play("storage that is blocked gets a message, and play goes on", async (visit) => {
  const block = (): unknown =>
    Object.defineProperty(window, "localStorage", {
      get(): never {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const tab = await visit.open(`#${STRIP}`, DESKTOP, (page) => page.evaluateOnNewDocument(block));
  await tab.expectMessage("No saving: the browser blocks this site's storage");
  await tab.keys("1 7");
  await tab.expectTitle("Win");
});

play("storage that is full gets a message, and saves all once there is room", async (visit) => {
  const tab = await visit.open(SEED);
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await tab.keys("4");
  await tab.expectMessage("No saving: the browser's storage for this site is full");
  await tab.page.evaluate(() => localStorage.removeItem("other"));
  await tab.keys("4");
  await tab.expectMessage("Saving works again");
  await tab.start(tab.page.reload());
  await tab.expectTitle("2 moves");
});

play("after the first visit it plays offline, with its workers and links", async (visit) => {
  const first = await visit.open(SEED);
  await first.keys("4");
  await isKeptOffline(first);
  // It also gets over another page that empties the caches.
  await first.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await first.start(first.page.reload());
  await first.page.waitForFunction(() => caches.match("manifest.json"), { polling: 50 });
  await first.page.close();
  visit.site.stop();
  const tab = await visit.open();
  await tab.expectTitle("1 move");
  await tab.keys("p");
  await tab.expectTitle("Grid - 5x5");
  await (await visit.open("index.html#grid:000/121")).expectTitle("Grid - 3x2");
});

playInChromium("it can be installed, and has a picture for links", async (visit) => {
  const { page } = await visit.open();
  const remote = await page.createCDPSession();
  const { installabilityErrors } = await remote.send("Page.getInstallabilityErrors");
  const { errors, manifest } = await remote.send("Page.getAppManifest");
  // Each test has a private window.
  assert.deepEqual([installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), errors], [[], []]);
  assert.equal(manifest.startUrl, visit.site.address);
  const picture = await page.$eval("meta[property='og:image']", (meta) => meta.content);
  assert.ok(existsSync(join("dist/web", picture.replace(/.*\//, ""))));
});

play("a new release is announced, and taken up by a reload with the save", async (visit) => {
  const tab = await visit.open(SEED);
  await tab.keys("4");
  await isKeptOffline(tab);

  const [older = ""] = readdirSync("dist/web").filter((name) => /^\d+$/.test(name));
  visit.site.files = join(visit.folder, "newer");
  cpSync("dist/web", visit.site.files, { recursive: true });
  renameSync(join(visit.site.files, older), join(visit.site.files, "newer"));
  for (const file of ["index.html", "offline.js"].map((name) => join(visit.site.files, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(older, "newer"));
  }
  await tab.start(tab.page.reload());
  await tab.expectMessage("A new version is ready");
  // The old page still has its workers, though its files are gone.
  await tab.keys("4 p");
  await tab.expectTitle("Grid - 5x5");

  visit.site.stop();
  await tab.start(tab.page.reload());
  assert.match(await tab.page.$eval("script", (script) => script.src), /newer\/main.js$/);
  await tab.keys("p");
  await tab.expectTitle("Strip - 2 moves");
  await tab.page.waitForFunction(async () => (await caches.keys()).length === 1);
});

playInChromium("an export opens in the native game, whose save is then imported once", async (visit) => {
  const first = await visit.open(SEED);
  await first.keys("4 4");
  await first.openSavePage();
  await first.keys("Enter");
  await first.expectMessage("Exported to boxshift-save-");
  const exported = (): string | undefined => readdirSync(visit.folder).find((name) => name.endsWith(".json"));
  await until(() => "the download", exported);
  const save = join(visit.folder, "save.json");
  renameSync(join(visit.folder, exported() ?? ""), save);

  const env = { ...process.env, SDL_VIDEODRIVER: "dummy" };
  const game = spawn(NATIVE, ["--data-dir", visit.folder, "--mute", "--mode", "tide"], { env, stdio: "ignore" });
  await until(
    () => "the native game's save",
    () => existsSync(`${save}.bak`),
  ).finally(() => game.kill("SIGKILL"));
  await once(game, "exit");

  await first.page.evaluate(() => localStorage.clear());
  await first.page.close();
  const tab = await visit.open();
  for (const message of ["Imported.", "You already have all"]) {
    await tab.openSavePage();
    const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.keys("ArrowRight Enter")]);
    await chooser.accept([save]);
    await tab.expectMessage(message);
  }
  await tab.expectTitle("Strip - 2 moves");
  assert.match(await tab.page.evaluate(() => localStorage.getItem("boxshift") ?? ""), /"tide":/);
});
