// What the game asks the browser for directly: the clock, the storage and the canvas.

import type { Page } from "boxshift";
import { canvas } from "./elements";

export const host: Page = {
  now: (): number => performance.now(),

  today(): string {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },

  read: (key: string): string | null => localStorage.getItem(key),

  write(key: string, value: string): boolean {
    try {
      localStorage.setItem(key, value);
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
      throw error;
    }
  },

  paint(pixels: Uint8ClampedArray<ArrayBuffer>, width: number): void {
    const image = new ImageData(pixels, width);
    if (canvas.width !== width) {
      canvas.width = width;
      canvas.height = image.height;
    }
    canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  },
};
