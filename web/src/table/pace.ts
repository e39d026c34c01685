import { speed } from "../settings";

const FACTORS = { slow: 1.6, normal: 1, fast: 0.5 };
const HURRIED = 0.08;
const STRAY_TIME = 900;
const STRAY_REACH = 40;

/** How long things take on screen. */
export class Pace {
  private hurried = false;
  private lastTap?: MouseEvent;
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

  /** A double click, or a run of hurrying taps, lands on whatever button comes next. */
  isStray(click: MouseEvent): boolean {
    const { clientX = 0, clientY = 0, timeStamp = -STRAY_TIME } = this.lastTap ?? {};
    const near = Math.hypot(click.clientX - clientX, click.clientY - clientY) < STRAY_REACH;
    const inARun = click.detail > 0 && near && click.timeStamp - timeStamp < STRAY_TIME;
    if (inARun) this.lastTap = click;
    return inARun || click.detail > 1;
  }

  hurry(tap?: MouseEvent): void {
    this.lastTap = tap;
    this.hurried = true;
    this.wake();
  }

  relax(): void {
    this.hurried = false;
  }
}
