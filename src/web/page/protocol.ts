// What the page and the game tell each other. `../protocol.rs` has the same types, and says what each means.

export interface Opening {
  address: string;
  seed: string | null;
  game: string | null;
  locale: string;
  isMac: boolean;
  isTouch: boolean;
  random: number[];
}

export type Phase = "move" | "down" | "up" | "rightClick" | "leave";
export type Attempt = "Copy" | "Paste" | "LoadFile" | "LoadText" | "Import" | "FullScreen";
export type WorkerName = "dealer" | "searcher";

export interface Pointer {
  phase: Phase;
  isTouch: boolean;
  x: number;
  y: number;
  width: number;
}

export interface Key {
  key: string;
  code: string;
  isDown: boolean;
  repeats: boolean;
  shift: boolean;
  control: boolean;
  alt: boolean;
  logo: boolean;
}

export interface Pad {
  buttons: readonly number[];
  axes: readonly number[];
}

export interface Words {
  language: string;
  texts: Record<string, string>;
}

export type Event =
  | { type: "storage" | "copied" | "newRelease" }
  | { type: "press" | "hold" | "link" | "unreadable"; value: string }
  | { type: "focus"; value: boolean }
  | { type: "pointer"; value: Pointer }
  | { type: "wheel"; value: number }
  | { type: "key"; value: Key }
  | { type: "gamepads"; value: Pad[] }
  | { type: "done"; value: [WorkerName, string | null] }
  | { type: "refused"; value: Attempt };

export type Request =
  | { type: "keepKey" | "sound" | "paste" | "import" | "fullScreen" }
  | { type: "copy" | "title" | "message" | "game"; value: string }
  | { type: "work"; value: [WorkerName, string | null] }
  | { type: "export"; value: { name: string; content: string } }
  | { type: "words"; value: Words }
  | { type: "wake"; value: number };

/** The way from a device to the game. */
export interface Inbox {
  send(event: Event): Request[];
  load(attempt: Attempt, text: string): void;
}

/** What a worker gets. It answers with the game's reply. */
export interface Task {
  module: WebAssembly.Module;
  task: string;
}
