import type { Body, Vector } from './body';
import type { Craft } from './crafts';

/** What a game knows of a player. */
export interface Avatar {
  readonly id: number;
  readonly body: Body;
}

export interface GameObject {
  model: string;
  position: Vector;
  collision: boolean;
  /** The ped's handle, or 0. */
  attachedTo: number;
  bone: number;
  offset: Vector;
  rotation: Vector;
  /** Lets go in a ragdoll. */
  soft: boolean;
}

export interface Light {
  position: Vector;
  direction: Vector;
  color: Vector;
  reach: number;
  angle: number;
  brightness: number;
  shadowId: number;
}

/** What one player's game holds: the peds it can see, its local objects, and this frame's lights. */
export class Game {
  /** The players in scope, the own one included, by their index in this game. */
  readonly players = new Map<number, Avatar>();
  readonly peds = new Map<number, Avatar>();
  readonly objects = new Map<number, GameObject>();
  readonly crafts = new Map<number, Craft>();
  /** Of the last craft that the own ped sat in. The game goes on giving it when that is gone. */
  lastCraftHandle = 0;
  /** When each requested model is, or will be, loaded. */
  readonly models = new Map<string, number>();
  readonly blips = new Map<number, { position: Vector; sprite: number; name: string }>();
  /** Key by command. A binding outlives its resource, and a new default does not replace it. */
  readonly bindings = new Map<string, { key: string; label: string }>();
  lights: Light[] = [];
  /** Null while it follows the own ped. */
  camera: Vector | null = null;
  /** Degrees counter-clockwise from north, which is +y. It does not follow the ped. */
  cameraYaw = 0;
  waypoint: [x: number, y: number] | null = null;
  firstPerson = false;
  paused = false;
  hudHidden = false;
  /** The slider goes from 0 to 10, but FiveM's own unmute writes 25. */
  effectsVolume = 25;
  private readonly handles = new Map<Avatar, number>();
  private readonly indices = new Map<number, number>();
  private lastHandle = 1000;

  newHandle(): number {
    return ++this.lastHandle;
  }

  /** Returns its handle. */
  showCraft(craft: Craft): number {
    const handle = [...this.crafts].find(([, other]) => other === craft)?.[0] ?? this.newHandle();
    this.crafts.set(handle, craft);
    return handle;
  }

  indexOf(serverId: number): number {
    return this.indices.get(serverId) ?? -1;
  }

  pedOf(player: Avatar | undefined): number {
    return (player && this.handles.get(player)) ?? 0;
  }

  hasPed(serverId: number): boolean {
    return this.pedOf(this.players.get(this.indexOf(serverId))) !== 0;
  }

  /** Indices are reused, and 0 is one of them. */
  addPlayer(player: Avatar, wanted = 0): void {
    let index = wanted;
    while (this.players.has(index)) index++;
    this.players.set(index, player);
    this.indices.set(player.id, index);
  }

  removePlayer(player: Avatar): void {
    this.removePed(player);
    this.players.delete(this.indexOf(player.id));
    this.indices.delete(player.id);
  }

  /** Replaces any ped that the player had. */
  spawnPed(player: Avatar): void {
    if (this.players.get(this.indexOf(player.id)) !== player) return;
    this.removePed(player);
    const handle = this.newHandle();
    this.handles.set(player, handle);
    this.peds.set(handle, player);
  }

  /** What hung on the ped stays behind, floating and solid. */
  private removePed(player: Avatar): void {
    this.detachFrom(player);
    this.peds.delete(this.pedOf(player));
    this.handles.delete(player);
  }

  objectsOn(player: Avatar): GameObject[] {
    const ped = this.pedOf(player);
    return ped ? this.objectsAt(ped) : [];
  }

  looseObjects(): GameObject[] {
    return this.objectsAt(0);
  }

  private objectsAt(ped: number): GameObject[] {
    const found: GameObject[] = [];
    for (const object of this.objects.values()) if (object.attachedTo === ped) found.push(object);
    return found;
  }

  /** This frame's lights that start at the player. */
  lightsOf({ body: { position } }: Avatar): Light[] {
    return this.lights.filter(
      (light) => Math.hypot(...light.position.map((part, axis) => part - (position[axis] ?? 0))) < 1.5,
    );
  }

  /** What emote and clean-up scripts do. */
  deleteFrom(player: Avatar): void {
    const ped = this.pedOf(player);
    for (const [handle, object] of this.objects) if (ped && object.attachedTo === ped) this.objects.delete(handle);
  }

  detachFrom(player: Avatar, onlySoft = false): void {
    for (const object of this.objectsOn(player)) {
      if (object.soft || !onlySoft)
        Object.assign(object, { attachedTo: 0, collision: true, position: [...player.body.position] });
    }
  }
}
