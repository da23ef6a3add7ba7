// A Web Worker, with a copy of the game of its own.

import { initSync, work } from "boxshift";
import type { Task } from "../protocol";

addEventListener("message", ({ data: { module, task } }: MessageEvent<Task>) => {
  initSync({ module });
  postMessage(work(task) ?? null);
});
