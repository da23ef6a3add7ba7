// Plays the game's samples, in short pieces that are lined up ahead of the clock.

import { type Game, sampleRate } from "boxshift";

const SAMPLES_A_PIECE = 1024;
/** These are in seconds. */
const TUNE_AHEAD = 0.3;
const EFFECTS_AHEAD = 0.08;
const TIME_TO_START = 0.015;
/** These are in milliseconds. A device that is open costs power even in silence. */
const REFILL_EVERY = 20;
const CLOSE_AFTER = 3000;
const LONGEST_OPENING = 500;

class Track {
  /** By the device's clock, in samples. */
  private end = 0;

  constructor(
    private readonly next: (count: number) => Float32Array,
    private readonly ahead: number,
  ) {}

  /** Returns whether there is more to come. */
  refill(device: AudioContext): boolean {
    const [now, rate] = [device.currentTime, device.sampleRate];
    if (this.end <= now * rate) this.end = Math.ceil((now + TIME_TO_START) * rate);
    while (this.end < (now + this.ahead) * rate) {
      const samples = this.next(SAMPLES_A_PIECE);
      if (samples.length === 0) return false;
      const buffer = device.createBuffer(1, samples.length, rate);
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(device, { buffer });
      source.connect(device.destination);
      source.start(this.end / rate);
      this.end += samples.length;
    }
    return true;
  }
}

export class Speaker {
  private device?: AudioContext;
  private timer = 0;
  /** When the device was asked to open, while it has not. */
  private askedAt?: number;
  private readonly tracks: Track[];

  constructor(private readonly game: Game) {
    this.tracks = [
      new Track((count) => game.tune(count), TUNE_AHEAD),
      new Track((count) => game.effects(count), EFFECTS_AHEAD),
    ];
    // A browser lets sound start only with a click or a key.
    for (const name of ["pointerup", "click", "keydown"]) addEventListener(name, () => this.play());
  }

  play(): void {
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    const isStuck = this.askedAt !== undefined && performance.now() - this.askedAt > LONGEST_OPENING;
    if (!isAllowed || isStuck) this.game.hush();
    if (!isAllowed) return;
    this.device ??= new AudioContext({ sampleRate: sampleRate() });
    this.refill(this.device);
  }

  private refill(device: AudioContext): void {
    const isPlaying = this.tracks.map((track) => track.refill(device)).includes(true);
    const again = (): void => this.refill(device);
    clearTimeout(this.timer);
    device.onstatechange = isPlaying ? again : null;
    if (isPlaying && device.state !== "running") {
      this.askedAt ??= performance.now();
      void device.resume();
      return;
    }
    this.askedAt = undefined;
    this.timer = isPlaying ? setTimeout(again, REFILL_EVERY) : setTimeout(() => void device.suspend(), CLOSE_AFTER);
  }
}
