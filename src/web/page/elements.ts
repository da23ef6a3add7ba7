// The parts of `index.html`, and the only ways in which text gets into it.

import type { Words } from "./protocol";

function find<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

export const main = find("main", HTMLElement);
export const stage = find("#stage", HTMLElement);
export const canvas = find("canvas", HTMLCanvasElement);
export const fullScreenButton = find("[data-button=fullScreen]", HTMLButtonElement);
export const fileChooser = find("[type=file]", HTMLInputElement);
export const buttons = document.querySelectorAll<HTMLButtonElement>("[data-button]");

/** A screen reader says each change, so the same text is not set again. */
function say(selector: string, text: string): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

export function showTitle(title: string): void {
  say("title", title);
  say("#title", title);
}

export function showMessage(message: string): void {
  say("#message", message);
}

export function showWords({ language, texts }: Words): void {
  document.documentElement.lang = language;
  for (const [name, text] of Object.entries(texts)) say(`[data-text=${name}]`, text);
}

/** Only the first failure is the cause. */
export function showFailure(error: unknown): void {
  const failure = find("#failure", HTMLElement);
  if (failure.hidden) say("#cause", String(error));
  failure.hidden = false;
}
