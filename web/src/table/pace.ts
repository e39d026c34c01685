import { speed } from "../settings";

const FACTORS = { slow: 1.6, normal: 1, fast: 0.5 };
const HURRIED = 0.08;

/** How long things take on screen. */
export class Pace {
  private hurried = false;
  private wake = () => {};

  scaled = (milliseconds: number): number =>
    document.hidden ? 0 : milliseconds * (this.hurried ? HURRIED : FACTORS[speed.peek()]);

  async wait(milliseconds: number): Promise<void> {
    if (document.hidden) return;
    await new Promise<void>((done) => {
      this.wake = done;
      setTimeout(done, this.scaled(milliseconds));
    });
  }

  hurry(): void {
    this.hurried = true;
    this.wake();
  }

  relax(): void {
    this.hurried = false;
  }
}
