import { PLACES, type Vector } from '../body';
import type { Resident } from './resident';

// A stock server's medical script. None of them looks at water, or lifts a ped out of it.

/** From the death to the resurrection: a second, and then as long as the ped tumbles. */
const LEAST_GAP_MS = 1000;
const MOST_TUMBLE_MS = 10_000;
const LAST_STAND_HEALTH = 150;
const LIFT_METERS = 0.5;
/** ESX clears its flag this long before it moves the ped to the hospital. */
const ESX_RESPAWN_MS = 800;

/** One player's stage of being downed. */
export class Medical {
  stage: 'up' | 'last stand' | 'dead' = 'up';
  /** Runs when the ped has been resurrected, which gives it new lungs. */
  onResurrected: () => void = () => {};
  private resurrectsAtMs: number | null = null;

  constructor(private readonly player: Resident) {}

  /** Call it after each frame. */
  follow(): void {
    const { body, world } = this.player;
    const { medical } = world.conditions;
    if (medical === 'none' || body.alive) {
      this.resurrectsAtMs = null;
      return;
    }
    const gapMs = medical === 'esx' ? 0 : LEAST_GAP_MS + MOST_TUMBLE_MS * world.random.next() ** 3;
    this.resurrectsAtMs ??= world.clock.nowMs + gapMs;
    if (world.clock.nowMs >= this.resurrectsAtMs) this.fall();
  }

  /** Puts the ped into its next stage. The flag comes after that. */
  fall(): void {
    const { player } = this;
    const { body, world } = player;
    const isEsx = world.conditions.medical === 'esx';
    this.stage = this.stage === 'up' && !isEsx ? 'last stand' : 'dead';
    if (this.stage === 'last stand' && body.depth > LIFT_METERS) body.position[2] += LIFT_METERS;
    body.resurrect(this.stage === 'last stand' ? LAST_STAND_HEALTH : 200);
    body.invincible = this.stage === 'dead' && !isEsx;
    body.frozen ||= isEsx;
    this.onResurrected();
    player.toServer(() => this.stage !== 'up' && world.framework.setDowned(player, true));
  }

  /** On the spot. On Qbox that unlocks the inventory, even of a player in cuffs. */
  revive(): void {
    const { player } = this;
    const { body, world } = player;
    if (!body.alive || body.limp) body.resetBreathing();
    if (body.limp) Object.assign(body, { limp: false, invincible: false, frozen: false });
    Object.assign(body, { health: 200, secondsUnder: 0 });
    this.stage = 'up';
    world.framework.setDowned(player, false);
    if (world.conditions.framework === 'qbox') player.bags.set(player.id, 'invBusy', false, false);
  }

  /** At the hospital, and without any items. Some hospitals lie below sea level. */
  respawn(hospital: Vector = PLACES.inland, wipe = (): void => this.player.inventory.slots.clear()): void {
    const { player } = this;
    const { world } = player;
    const arrive = (): void => {
      player.body.teleport(hospital);
      player.body.indoors = hospital[2] < 0;
      this.revive();
      wipe();
    };
    if (world.conditions.medical !== 'esx') {
      arrive();
      return;
    }
    world.framework.setDowned(player, false);
    world.clock.after(ESX_RESPAWN_MS, () => player.connected && arrive());
  }
}
