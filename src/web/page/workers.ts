// Runs the game's searches and deals off the page's thread.

import type { Inbox, Task, WorkerName } from "./protocol";

export class Workers {
  private readonly idle: Worker[] = [];
  private readonly busy = new Map<WorkerName, Worker>();
  private readonly script: string;

  /** The script is kept in memory, so a worker is of this page's release even once another has replaced it. */
  constructor(
    script: Blob,
    private readonly module: WebAssembly.Module,
    private readonly inbox: Inbox,
  ) {
    this.script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  /** A worker that is at work reads no messages, so it is stopped by ending it. */
  assign(name: WorkerName, task: string | null): void {
    this.busy.get(name)?.terminate();
    this.busy.delete(name);
    if (task === null) return;
    const worker = this.idle.pop() ?? new Worker(this.script);
    const finish = (reply: string | null, canGoOn: boolean): void => {
      if (this.busy.get(name) !== worker) return;
      this.busy.delete(name);
      if (canGoOn) this.idle.push(worker);
      else worker.terminate();
      this.inbox.send({ type: "done", value: [name, reply] });
    };
    worker.onmessage = ({ data }: MessageEvent<string | null>) => finish(data, true);
    worker.onerror = () => finish(null, false);
    this.busy.set(name, worker);
    worker.postMessage({ module: this.module, task } satisfies Task);
  }
}
