import type { Settings } from '../../src-shared/settings';
import { beamPainter } from '../bridge/beams';
import { HEAD_BONE } from '../bridge/players';
import { chooseBeams } from '../rules/beams';
import type { Effect, Scene } from './effect';

/** For a torch in the hand that is not shown. */
const HAND_BONE = 28422;

/** The only work that is done in every frame, and only while there is a beam. */
export class Beams implements Effect {
  private slots: (number | null)[] = [];
  private tick: number | null = null;
  private paint: () => void = () => {};

  constructor(private readonly settings: Settings) {}

  apply({ sightings }: Scene): undefined {
    const { torchMaxLights, torchDrawDistance, torchMount } = this.settings;
    const lit = sightings.filter((sighting) => sighting.lit);
    const slots = chooseBeams(lit, this.slots, torchMaxLights, torchDrawDistance);
    const beams = slots.map((id) => {
      const { ped, looks } = lit.find((sighting) => sighting.id === id) ?? {};
      const handBone = looks?.torchProp ? looks.torchProp.bone : HAND_BONE;
      return ped ? { ped, bone: torchMount === 'head' ? HEAD_BONE : handBone } : undefined;
    });
    if (beams.some(Boolean)) {
      this.slots = slots;
      this.paint = beamPainter(beams, this.settings);
      this.tick ??= setTick(() => this.paint());
    } else this.release();
  }

  release(): void {
    if (this.tick !== null) clearTick(this.tick);
    this.tick = null;
    this.slots = [];
  }
}
