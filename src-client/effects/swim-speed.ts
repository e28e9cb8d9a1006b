import { setSwimSpeed } from '../bridge/lungs';
import type { Effect, Scene } from './effect';

/**
 * The game cannot say what the speed is. So it is set over and over while the diver swims, in case another script has
 * changed it, and goes back to 1 afterwards. At 1 it is never touched.
 */
export class SwimSpeed implements Effect {
  private factor = 1;

  apply({ looks, lungs }: Scene): undefined {
    const factor = looks?.swimSpeed ?? 1;
    if (factor !== this.factor || (factor !== 1 && lungs.swimming)) setSwimSpeed(factor);
    this.factor = factor;
  }

  release(): void {
    if (this.factor !== 1) setSwimSpeed(1);
    this.factor = 1;
  }
}
