import { BAG_KEYS, bagPlayer } from '../src-shared/protocol';
import { type Settings, type TankKind, tankKind } from '../src-shared/settings';

/** The other players in scope who wear gear, by server id, kept up from their state bags without polling. */
export class Nearby {
  readonly geared = new Map<number, TankKind>();
  readonly lit = new Set<number>();
  /** Geared when they left scope. Their return may overtake the news of their leaving. */
  private readonly left = new Set<number>();
  private readonly ownId = GetPlayerServerId(PlayerId());

  constructor(private readonly settings: Settings) {}

  start(onChange: () => void): void {
    for (const key of BAG_KEYS) {
      AddStateBagChangeHandler(key, null as unknown as string, (bagName: string, _key: string, value: unknown) => {
        const id = bagPlayer(bagName);
        if (id !== null && this.note(id, key, value)) onChange();
      });
    }
    // Leaving scope discards the bag without calling any handler.
    onNet('onPlayerDropped', (id: number) => {
      this.lit.delete(id);
      if (!this.geared.delete(id)) return;
      this.left.add(id);
      onChange();
    });
    onNet('onPlayerJoining', (id: number) => {
      if (this.left.delete(id)) this.read(id);
      if (this.geared.has(id)) onChange();
    });

    // Handlers are not told of what was there before them.
    for (const player of GetActivePlayers() as number[]) this.read(GetPlayerServerId(player));
    if (this.geared.size > 0) onChange();
  }

  read(id: number): void {
    const { state } = Player(id);
    this.note(id, 'divegear', state.divegear);
    if (this.geared.has(id)) this.note(id, 'divelight', state.divelight);
  }

  /** A client can write anything into its own bag. Returns whether what should be seen has changed. */
  private note(id: number, key: (typeof BAG_KEYS)[number], value: unknown): boolean {
    if (id === this.ownId) return false;
    if (key === 'divelight') {
      const wasLit = this.lit.has(id);
      if (value === true) this.lit.add(id);
      else this.lit.delete(id);
      return this.geared.has(id) && wasLit !== this.lit.has(id);
    }
    const before = this.geared.get(id);
    const kind = tankKind(this.settings, value);
    if (kind) this.geared.set(id, kind);
    else this.geared.delete(id);
    return kind !== before;
  }
}
