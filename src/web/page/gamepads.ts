// Browsers have no events for a gamepad's buttons, so while one is connected it is read for each frame.

import type { Inbox, Pad } from "./protocol";

/** A stick that leans less than this is only drifting. */
const AT_REST = 0.2;

export function passGamepads({ send }: Inbox): void {
  let frame = 0;
  let count = 0;
  let wasHeld = false;
  const read = (): void => {
    const pads = navigator.getGamepads().flatMap((pad) => (pad ? [stateOf(pad)] : []));
    const isHeld = pads.some(({ buttons, axes }) => [...buttons, ...axes].some((value) => Math.abs(value) > AT_REST));
    if (isHeld || wasHeld || pads.length !== count) send({ type: "gamepads", value: pads });
    [count, wasHeld] = [pads.length, isHeld];
    frame = count > 0 ? requestAnimationFrame(read) : 0;
  };
  addEventListener("gamepadconnected", () => frame || read());
}

/** Without the focus, its buttons are meant for another window. */
function stateOf({ buttons, axes }: Gamepad): Pad {
  return document.hasFocus() ? { buttons: buttons.map(({ value }) => value), axes } : { buttons: [], axes: [] };
}
