// Starts the game, and carries out what it asks for. No rule of the game is in this folder.

import init, { font, Game } from "boxshift";
import { XzReadableStream } from "xz-decompress";
import { showFailure, showMessage, showTitle, showWords } from "./elements";
import { passGamepads } from "./gamepads";
import { host } from "./host";
import { passButtons, passFocus, passKeys, passPointer, passWheel } from "./input";
import type { Attempt, Event, Inbox, Opening, Request } from "./protocol";
import { Screen, toggleFullScreen } from "./screen";
import { Speaker } from "./speaker";
import { address, chooseFile, copy, download, passLinks, passPastesAndDrops, paste } from "./transfer";
import { Workers } from "./workers";

class Runner implements Inbox {
  private readonly game = new Game(host, JSON.stringify(opening()));
  private readonly speaker = new Speaker(this.game);
  private readonly workers: Workers;
  readonly screen = new Screen((room) => this.step(() => this.game.draw(room)));

  constructor(workerScript: Blob, module: WebAssembly.Module) {
    this.workers = new Workers(workerScript, module, this);
  }

  readonly send = (event: Event): Request[] => {
    this.screen.drawSoon();
    return this.step(() => this.game.handle(JSON.stringify(event)));
  };

  readonly load = (attempt: Attempt, text: string): void => {
    this.screen.drawSoon();
    this.step(() => this.game.load(JSON.stringify(attempt), text));
  };

  private step(call: () => string): Request[] {
    try {
      const requests: Request[] = JSON.parse(call());
      for (const request of requests) this.carryOut(request);
      return requests;
    } catch (error) {
      showFailure(error);
      throw error;
    }
  }

  private carryOut(request: Request): unknown {
    switch (request.type) {
      // Whoever has sent the key looks for this.
      case "keepKey":
        return;
      case "work":
        return this.workers.assign(...request.value);
      case "sound":
        return this.speaker.play();
      case "copy":
        return this.attempt("Copy", copy(this, request.value));
      case "paste":
        return this.attempt("Paste", paste(this));
      case "export":
        return download(request.value.name, request.value.content);
      case "import":
        return this.attempt("Import", chooseFile(this));
      case "fullScreen":
        return this.attempt("FullScreen", toggleFullScreen());
      case "title":
        return showTitle(request.value);
      case "message":
        return showMessage(request.value);
      case "game":
        return history.state === request.value || history.replaceState(request.value, "");
      case "words":
        return showWords(request.value);
      case "wake":
        return this.screen.drawIn(request.value);
      default:
        return request satisfies never;
    }
  }

  private attempt(attempt: Attempt, outcome: Promise<void>): void {
    outcome.catch(() => this.send({ type: "refused", value: attempt }));
  }
}

function opening(): Opening {
  return {
    address,
    seed: new URLSearchParams(location.search).get("seed"),
    game: typeof history.state === "string" ? history.state : null,
    locale: navigator.language,
    isMac: /Mac|iPhone|iPad/.test(navigator.userAgent),
    isTouch: matchMedia("(pointer: coarse)").matches,
    random: [...crypto.getRandomValues(new Uint32Array(2))],
  };
}

function passOtherTabs({ send }: Inbox): void {
  addEventListener("storage", () => send({ type: "storage" }));
}

/** Where the browser allows no service worker, the game still plays online. */
async function keepOffline({ send }: Inbox): Promise<void> {
  const workers = navigator.serviceWorker;
  let hasRelease = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hasRelease) send({ type: "newRelease" });
    hasRelease = true;
  });
  await workers.register("offline.js");
}

async function fetchBeside(name: string): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

async function compile({ body }: Response): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await new Response(body && new XzReadableStream(body)).arrayBuffer());
}

async function start(): Promise<void> {
  const [module, workerScript] = await Promise.all([
    fetchBeside("game.wasm.xz").then(compile),
    fetchBeside("worker.js").then((response) => response.blob()),
  ]);
  await init({ module_or_path: module });
  const runner = new Runner(workerScript, module);
  const devices = [passPointer, passWheel, passKeys, passButtons, passFocus, passGamepads];
  for (const pass of [...devices, passOtherTabs, passPastesAndDrops, passLinks]) pass(runner);
  runner.screen.draw();
  performance.mark("first frame");
  document.fonts.add(new FontFace("Press Start 2P", font().slice()));
  keepOffline(runner).catch(console.warn);
}

start().catch(showFailure);
