import type { Vector } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import type { Guide } from '../../types/d4rk_divegear';
import { readWaypoint } from '../bridge/blips';
import { cameraYaw } from '../bridge/players';
import { type Destinations, guideOf, type Target } from '../rules/guide';
import { SlowLook } from './slow-look';
import type { Senses } from './water';
import { isInOpenWater, stepTrail, type Trail, withBoatFollowed } from './way-back';

/** By the resource that set each, oldest first. A Map keeps an entry's place when it is set again. */
export type Targets = Map<string, Target>;

type OwnDestinations = Omit<Destinations, 'target'>;

const NONE: OwnDestinations = { waypoint: null, boat: null, entry: null };

/** Finds what the guide could point at, and where the camera looks. */
export class Compass {
  private readonly slowLook = new SlowLook(() => this.followBoatAndReadWaypoint());

  constructor(
    private readonly settings: Settings,
    private readonly targets: Targets,
    /** It outlasts the gear, so that taking that off and on again afloat loses nothing. */
    public trail: Trail | null,
  ) {}

  /** Call it at each step. Null out of the water. */
  sense(senses: Senses, hasJustPutOn: boolean): Guide | null {
    const { hudGuide } = this.settings;
    if (hudGuide) this.trail = stepTrail(this.trail, senses, hasJustPutOn);
    if (!isInOpenWater(senses)) return null;
    const target = [...this.targets.values()].at(-1) ?? null;
    const own = hudGuide ? this.ownDestinations(senses.atMs) : NONE;
    return guideOf({ target, ...own }, senses.position, cameraYaw());
  }

  private ownDestinations(nowMs: number): OwnDestinations {
    const waypoint = this.slowLook.at(nowMs);
    const wayBack = this.trail?.wayBack;
    return { waypoint, boat: wayBack?.boat?.position ?? null, entry: wayBack?.entry ?? null };
  }

  private followBoatAndReadWaypoint(): Vector | null {
    this.trail &&= withBoatFollowed(this.trail);
    return readWaypoint();
  }
}
