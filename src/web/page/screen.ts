// When frames are drawn, and how large.

import { canvas, fullScreenButton, main } from "./elements";

declare global {
  interface ScreenOrientation {
    /** Safari lacks it. */
    lock?(orientation: "landscape"): Promise<void>;
  }
}

export class Screen {
  /** The picture's width, in the screen's own pixels. */
  private room = Math.round(canvas.clientWidth * devicePixelRatio);
  private frame = 0;
  private alarm = 0;

  constructor(private readonly paint: (room: number) => void) {
    const observer = new ResizeObserver(([size]) => {
      // Safari does not count pixels, and a phone that is only emulated counts points.
      const estimate = canvas.getBoundingClientRect().width * devicePixelRatio;
      const exact = size?.devicePixelContentBoxSize?.[0]?.inlineSize ?? 0;
      this.room = Math.abs(exact - estimate) < 2 ? exact : Math.round(estimate);
      this.drawSoon();
    });
    const countsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: countsPixels ? "device-pixel-content-box" : "content-box" });
    fullScreenButton.hidden = !document.fullscreenEnabled;
  }

  draw(): void {
    clearTimeout(this.alarm);
    this.paint(this.room);
    canvas.classList.toggle("scaled-down", canvas.width > this.room);
  }

  drawSoon(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  drawIn(milliseconds: number): void {
    if (milliseconds === 0) this.drawSoon();
    else this.alarm = setTimeout(() => this.drawSoon(), milliseconds);
  }
}

export async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  await main.requestFullscreen();
  // Only a phone can be turned sideways, and all else refuses.
  await screen.orientation.lock?.("landscape").catch(() => {});
}
