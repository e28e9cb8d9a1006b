import { type Settings, tankKind } from '../../src-shared/settings';
import { type BagKey, onBagWrite, otherPlayers, ownServerId, readBag, serverIdAt } from '../bridge/players';

export interface OtherDiver {
  id: number;
  tank: string;
  lit: boolean;
}

/** What the state bags say of the other players in scope, kept up without polling. */
export class Nearby {
  private readonly bags = new Map<number, Partial<Record<BagKey, unknown>>>();
  /** Geared when they left scope. Their return may overtake the news of their leaving. */
  private readonly left = new Set<number>();
  private readonly ownId = ownServerId();

  constructor(private readonly settings: Settings) {}

  /** `onChange` is called when what should be seen has changed. */
  start(onChange: () => void): void {
    const watching = (id: number, change: () => void): void => {
      const before = JSON.stringify(this.diverOf(id));
      change();
      if (JSON.stringify(this.diverOf(id)) !== before) onChange();
    };
    onBagWrite((id, key, value) => watching(id, () => this.note(id, key, value)));
    // Leaving scope discards the bag without calling any handler.
    onNet('onPlayerDropped', (id: number) => {
      if (this.diverOf(id)) this.left.add(id);
      watching(id, () => this.bags.delete(id));
    });
    onNet('onPlayerJoining', (id: number) => {
      if (this.left.delete(id)) this.read(id);
      if (this.diverOf(id)) onChange();
    });

    // Handlers are not told of what was there before them.
    for (const index of otherPlayers()) this.read(serverIdAt(index));
    if (this.divers().length > 0) onChange();
  }

  divers(): OtherDiver[] {
    return [...this.bags.keys()].flatMap((id) => this.diverOf(id) ?? []);
  }

  hasSupply(id: number): boolean {
    return this.bags.get(id)?.divesupply === true;
  }

  read(id: number): void {
    const tank = readBag(id, 'divegear');
    this.bags.delete(id);
    if (!tank) return;
    this.note(id, 'divegear', tank);
    for (const key of ['divelight', 'divesupply'] as const) this.note(id, key, readBag(id, key));
  }

  private note(id: number, key: BagKey, value: unknown): void {
    const bag = { ...this.bags.get(id), [key]: value };
    if (id !== this.ownId && Object.values(bag).some(Boolean)) this.bags.set(id, bag);
    else this.bags.delete(id);
  }

  /** A client can write anything into its own bag. A tank that has left the settings comes with `divesupply`. */
  private diverOf(id: number): OtherDiver | undefined {
    const { divegear: tank, divelight, divesupply } = this.bags.get(id) ?? {};
    const isReal = typeof tank === 'string' && (tankKind(this.settings, tank) || typeof divesupply === 'boolean');
    return isReal ? { id, tank, lit: divelight === true } : undefined;
  }
}
