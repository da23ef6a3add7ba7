// Boards and saves that come and go: by links, the clipboard and files.

import { longestFile } from "boxshift";
import { fileChooser } from "./elements";
import type { Attempt, Inbox } from "./protocol";

/** Without its query and its fragment. */
export const address = location.origin + location.pathname;

export function passLinks({ send }: Inbox): void {
  const pass = (): void => {
    if (location.hash) send({ type: "link", value: location.hash.slice(1) });
    // A reload goes on with the game, and does not follow the link again.
    history.replaceState(history.state, "", address);
  };
  addEventListener("hashchange", pass);
  pass();
}

export function passPastesAndDrops(inbox: Inbox): void {
  const take = (event: Event, data: DataTransfer | null, attempt: Attempt): void => {
    event.preventDefault();
    const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
    // A spreadsheet copies its cells both as text and as a picture.
    if (file && !(attempt === "Paste" && text)) loadFile(inbox, "LoadFile", file);
    else inbox.load(attempt, text);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData, "Paste"));
  addEventListener("drop", (event) => take(event, event.dataTransfer, "LoadText"));
  addEventListener("dragover", (event) => event.preventDefault());
}

/** A `FileReader` goes by the byte-order mark, as the native game does. */
function loadFile({ load, send }: Inbox, attempt: Attempt, file: File): void {
  const reader = new FileReader();
  reader.onload = () => load(attempt, String(reader.result));
  reader.onerror = () => send({ type: "unreadable", value: reader.error?.message ?? "" });
  reader.readAsText(file.slice(0, longestFile() + 1), "utf-8");
}

export async function copy({ send }: Inbox, text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
  send({ type: "copied" });
}

export async function paste(inbox: Inbox): Promise<void> {
  inbox.load("Paste", await navigator.clipboard.readText());
}

export async function chooseFile(inbox: Inbox): Promise<void> {
  // Without this, choosing the same file again would be no change.
  fileChooser.value = "";
  fileChooser.onchange = () => fileChooser.files?.[0] && loadFile(inbox, "Import", fileChooser.files[0]);
  fileChooser.showPicker();
}

export function download(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the file only once the player has agreed to it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
