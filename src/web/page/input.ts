// Passes on the mouse, fingers, keys and the page's own buttons.

import { buttons, canvas, fullScreenButton, stage } from "./elements";
import type { Inbox, Phase } from "./protocol";

/** So many points of scrolling are one notch of a wheel. */
const NOTCH = 60;
/** In milliseconds, for a button that is held. */
const FIRST_REPEAT = 350;
const REPEAT = 90;

export function passPointer({ send }: Inbox): void {
  let isTouch = false;
  const pass = (phase: Phase, { clientX, clientY }: MouseEvent): void => {
    const { left, top, width } = canvas.getBoundingClientRect();
    send({ type: "pointer", value: { phase, isTouch, x: clientX - left, y: clientY - top, width } });
  };
  const phases = [
    ["pointermove", "move"],
    ["pointerdown", "down"],
    ["pointerup", "up"],
    ["pointerleave", "leave"],
  ] as const;
  for (const [name, phase] of phases) {
    stage.addEventListener(name, (event) => {
      isTouch = event.pointerType === "touch";
      // On a Mac, Ctrl and a click are a right click.
      const isOtherButton = event.button > 0 || (phase === "down" && event.ctrlKey);
      if (event.isPrimary && !isOtherButton) pass(phase, event);
    });
  }
  stage.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // The game times a long press by itself.
    if (!isTouch) pass("rightClick", event);
  });
}

export function passWheel({ send }: Inbox): void {
  let turned = 0;
  const turn = (event: WheelEvent): void => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    turned -= Math.max(-1, Math.min(1, event.deltaY / NOTCH));
    const notches = Math.trunc(turned);
    turned -= notches;
    if (notches !== 0) send({ type: "wheel", value: notches });
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

export function passKeys({ send }: Inbox): void {
  const pass = (event: KeyboardEvent): void => {
    // Once Tab has led to a button or a link, the keys are for that.
    if (event.target !== canvas && event.target !== document.body) return;
    const { key, code, repeat, shiftKey: shift, ctrlKey: control, altKey: alt, metaKey: logo } = event;
    const isDown = event.type === "keydown";
    const requests = send({ type: "key", value: { key, code, isDown, repeats: repeat, shift, control, alt, logo } });
    if (requests.some(({ type }) => type === "keepKey")) event.preventDefault();
  };
  addEventListener("keydown", pass);
  addEventListener("keyup", pass);
  const focus = (): void => canvas.focus({ preventScroll: true });
  for (const detour of [fullScreenButton, ...document.links]) detour.addEventListener("click", focus);
  focus();
}

export function passButtons({ send }: Inbox): void {
  for (const button of buttons) {
    const value = button.dataset.button ?? "";
    let timer = 0;
    let hasRepeated = false;
    const repeat = (): void => {
      send({ type: hasRepeated ? "hold" : "press", value });
      hasRepeated = true;
      timer = setTimeout(repeat, REPEAT);
    };
    button.addEventListener("pointerdown", () => {
      clearTimeout(timer);
      hasRepeated = false;
      if ("repeats" in button.dataset) timer = setTimeout(repeat, FIRST_REPEAT);
    });
    for (const end of ["pointerup", "pointerleave"]) button.addEventListener(end, () => clearTimeout(timer));
    button.addEventListener("click", ({ detail: clicks }) => {
      // A key or a screen reader makes a click that is counted as none.
      if (!hasRepeated || clicks === 0) send({ type: "press", value });
    });
    // The game keeps the keyboard, and a long press opens no menu.
    for (const name of ["mousedown", "contextmenu"]) button.addEventListener(name, (event) => event.preventDefault());
  }
}

export function passFocus({ send }: Inbox): void {
  const pass = (): void => void send({ type: "focus", value: document.hasFocus() && !document.hidden });
  for (const name of ["focus", "blur", "visibilitychange"]) addEventListener(name, pass);
}
