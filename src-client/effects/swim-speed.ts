import { setSwimSpeed } from '../bridge/lungs';
import type { Effect, Scene } from './effect';

/** The game cannot say what the speed was before, so it goes back to 1. At 1 it is never touched. */
export class SwimSpeed implements Effect {
  private factor = 1;

  apply({ looks }: Scene): undefined {
    this.set(looks?.swimSpeed ?? 1);
  }

  release(): void {
    this.set(1);
  }

  private set(factor: number): void {
    if (factor !== this.factor) setSwimSpeed(factor);
    this.factor = factor;
  }
}
