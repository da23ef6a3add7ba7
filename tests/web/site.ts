// A plain host for dist/web, and a browser to visit it with.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import puppeteer, { type Browser } from "puppeteer-core";

const FOLDER = "/some/folder/";
/** The types that every host knows. No other header is sent. */
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const BROWSER = process.env.BOXSHIFT_BROWSER ?? "chromium";

export const isFirefox = BROWSER.includes("firefox");
export const NATIVE = process.env.BOXSHIFT_NATIVE ?? "boxshift";

export class Site {
  files = "dist/web";
  address = "";
  /** The paths that were asked for in vain. */
  readonly missing: string[] = [];
  private readonly server: Server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.address).pathname.replace(/\/$/, "/index.html");
    const file =
      path.startsWith(FOLDER) && (await readFile(join(this.files, path.slice(FOLDER.length))).catch(() => null));
    if (!file) this.missing.push(path);
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(file || "");
  });

  static async start(): Promise<Site> {
    const site = new Site();
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.address = `http://127.0.0.1:${(site.server.address() as AddressInfo).port}${FOLDER}`;
    return site;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export function launch(): Promise<Browser> {
  const executablePath = execFileSync("which", [BROWSER], { encoding: "utf8" }).trim();
  if (isFirefox) {
    const extraPrefsFirefox = { "dom.events.testing.asyncClipboard": true };
    return puppeteer.launch({ executablePath, browser: "firefox", extraPrefsFirefox });
  }
  // Chromium's sandbox does not start for root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--mute-audio", ...asRoot];
  return puppeteer.launch({ executablePath, args });
}

export interface Deal {
  board: string;
  moves: string[];
}

/** The answers of a subcommand of the native game. */
export function native(command: string): [Deal, ...Deal[]] {
  const output = execFileSync(NATIVE, [...command.split(" "), "--json"], { encoding: "utf8" });
  return JSON.parse(`[${output.trim().replaceAll("\n", ",")}]`);
}
