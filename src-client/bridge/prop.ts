import type { Vector } from '../../src-shared/maths';
import type { Placement } from '../../src-shared/settings';
import { elapsedMs } from '../rules/time';
import type { Models } from './models';

/** A player who clears their props a few times in a row gets them back at once. */
const FREE_DELETIONS = 3;
const LONGEST_PAUSE_MS = 16_000;

/** One local object that should hang on one ped. Local, so that lockdown and ownership do not concern it. */
export class Prop {
  private object = 0;
  private placement: Placement | false = false;
  private deletionsInARow = 0;
  private deletedAtMs: number | null = null;

  constructor(private readonly models: Models) {}

  /** Returns true while its model is loading. */
  repair(ped: number, placement: Placement | false): boolean {
    if (placement !== this.placement) this.remove();
    this.placement = placement;
    if (!placement) return false;

    if (this.object) {
      // This one test also fails for a deleted object and for a replaced ped.
      if (IsEntityAttachedToEntity(this.object, ped)) {
        this.deletionsInARow = 0;
        this.switchCollisionOff();
        return false;
      }
      if (DoesEntityExist(this.object)) return this.attach(ped, placement);
      this.object = 0;
      if (++this.deletionsInARow > FREE_DELETIONS) this.deletedAtMs = GetGameTimer();
    }
    if (this.isPaused()) return false;

    const model = this.models.load(placement.model);
    if (model !== 'ready') return model === 'loading';
    this.object = CreateObjectNoOffset(
      placement.model,
      ...(GetEntityCoords(ped, false) as Vector),
      false,
      false,
      false,
    );
    return this.object !== 0 && this.attach(ped, placement);
  }

  remove(): void {
    if (this.object && DoesEntityExist(this.object)) DeleteEntity(this.object);
    this.object = 0;
  }

  /** Something deletes this prop on sight, and a fight with it would only cost frames. */
  private isPaused(): boolean {
    if (this.deletedAtMs === null) return false;
    const pauseMs = Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** (this.deletionsInARow - FREE_DELETIONS));
    if (elapsedMs(this.deletedAtMs, GetGameTimer()) >= pauseMs) this.deletedAtMs = null;
    return this.deletedAtMs !== null;
  }

  private switchCollisionOff(): void {
    SetEntityCollision(this.object, false, false);
  }

  private attach(ped: number, { bone, offset, rotation }: Placement): false {
    this.switchCollisionOff();
    // The flags make it a hard attachment, without collision, that turns with the bone.
    const index = GetPedBoneIndex(ped, bone);
    AttachEntityToEntity(this.object, ped, index, ...offset, ...rotation, false, false, false, false, 2, true);
    return false;
  }
}
