import type { Body, Vector, Vehicle } from './body';
import type { Clock } from './clock';

/** Sideways, like the scope of players. */
export const SCOPE_METERS = 424;

export interface CraftOptions {
  kind?: Vehicle;
  model?: string;
  /** Metres a second, along x and y. */
  drift?: [number, number];
  /** The game deletes a boat of its own that nobody sees. A local one has no network id. */
  madeBy?: 'server' | 'game' | 'local';
}

/** A vehicle that stays in the world when its driver leaves it. */
export class Craft {
  readonly kind: Vehicle;
  readonly model: string;
  readonly madeBy: CraftOptions['madeBy'];
  private readonly drift: [number, number];
  private readonly madeAtMs: number;

  constructor(
    private readonly clock: Clock,
    private readonly origin: Vector,
    readonly networkId: number,
    { kind = 'boat', model = 'dinghy', drift = [0, 0], madeBy = 'server' }: CraftOptions,
  ) {
    this.kind = kind;
    this.model = model;
    this.madeBy = madeBy;
    this.drift = drift;
    this.madeAtMs = clock.nowMs;
  }

  get position(): Vector {
    const seconds = (this.clock.nowMs - this.madeAtMs) / 1000;
    const [x, y, z] = this.origin;
    return [x + seconds * this.drift[0], y + seconds * this.drift[1], z];
  }
}

interface Viewer {
  readonly body: Body;
  readonly game: { readonly crafts: Map<number, Craft>; showCraft(craft: Craft): number };
}

export class Crafts {
  readonly all = new Set<Craft>();

  constructor(private readonly clock: Clock) {}

  /** It gets the lowest free network id, so that of a deleted one is reused at once. */
  add(position: Vector, options: CraftOptions = {}): Craft {
    const taken = [...this.all].map(({ networkId }) => networkId);
    let networkId = 1;
    while (taken.includes(networkId)) networkId++;
    const craft = new Craft(this.clock, [...position], networkId, options);
    this.all.add(craft);
    return craft;
  }

  /** A craft that comes back into a game gets a new handle there. */
  updateScopes(viewers: Viewer[]): void {
    const sees = ({ body }: Viewer, { position }: Craft): boolean =>
      Math.hypot(position[0] - body.position[0], position[1] - body.position[1]) <= SCOPE_METERS;
    for (const craft of this.all) {
      if (craft.madeBy === 'game' && !viewers.some((viewer) => sees(viewer, craft))) this.all.delete(craft);
    }
    for (const viewer of viewers) {
      const { game } = viewer;
      for (const [handle, craft] of game.crafts) {
        if (!this.all.has(craft) || !sees(viewer, craft)) game.crafts.delete(handle);
      }
      for (const craft of this.all) if (sees(viewer, craft)) game.showCraft(craft);
    }
  }
}
