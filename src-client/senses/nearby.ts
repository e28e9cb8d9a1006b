import { BAG_KEYS } from '../../src-shared/protocol';
import { type Settings, tankKind } from '../../src-shared/settings';
import { type BagKey, onBagWrite, otherPlayers, ownServerId, pedOf, readBag, serverIdAt } from '../bridge/players';
import { Pacer } from '../bridge/time';

const ARRIVAL_MS = 500;

export interface OtherDiver {
  id: number;
  tank: string;
  lit: boolean;
}

/** What the state bags say of the other players in scope, kept up without polling. */
export class Nearby {
  private readonly bags = new Map<number, Partial<Record<BagKey, unknown>>>();
  /** In scope, but perhaps without a ped. Until that is there, FiveM Enhanced calls no handler for their bag. */
  private readonly arriving = new Set<number>();
  private readonly pacer = new Pacer(() => this.readArrivals());
  private onChange = (): void => {};
  private readonly ownId = ownServerId();

  constructor(private readonly settings: Settings) {}

  /** `onChange` is called when what should be seen has changed. */
  start(onChange: () => void): void {
    this.onChange = onChange;
    onBagWrite((id, key, value) => this.watching(id, () => this.note(id, key, value)));
    // Leaving scope discards the bag without calling any handler.
    onNet('onPlayerDropped', (id: number) => this.watching(id, () => this.bags.delete(id)));
    onNet('onPlayerJoining', (id: number) => {
      this.arriving.add(id);
      this.pacer.every(ARRIVAL_MS);
      if (this.diverOf(id)) onChange();
    });

    // Handlers are not told of what was there before them.
    for (const index of otherPlayers()) this.arriving.add(serverIdAt(index));
    this.readArrivals();
  }

  divers(): OtherDiver[] {
    return [...this.bags.keys()].flatMap((id) => this.diverOf(id) ?? []);
  }

  hasSupply(id: number): boolean {
    return this.bags.get(id)?.divesupply === true;
  }

  read(id: number): void {
    for (const key of BAG_KEYS) this.note(id, key, readBag(id, key));
  }

  private readArrivals(): void {
    for (const id of this.arriving) {
      this.watching(id, () => this.read(id));
      if (pedOf(id) !== 0) this.arriving.delete(id);
    }
    if (this.arriving.size > 0) this.pacer.every(ARRIVAL_MS);
    else this.pacer.stop();
  }

  private watching(id: number, change: () => void): void {
    const before = JSON.stringify(this.diverOf(id));
    change();
    if (JSON.stringify(this.diverOf(id)) !== before) this.onChange();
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
