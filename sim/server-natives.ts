import type { Natives } from './natives';
import type { Connection, Realm } from './realm';
import type { Runtime } from './runtime';

/** After a ped is replaced, the server first has the old handle, and then a ped whose health has not arrived. */
const STALE_MS = 150;
const NO_HEALTH_MS = 400;
const GENERATIONS = 100_000;

function kvpNatives({ kvp, kvpSearches: searches }: Realm, { name }: Runtime): Natives {
  const prefix = `${name}:`;
  return {
    GetResourceKvpString: ['s', (key: string) => kvp.get(prefix + key) ?? null],
    SetResourceKvpNoSync: ['ss', (key: string, value: string) => void kvp.set(prefix + key, value)],
    DeleteResourceKvpNoSync: ['s', (key: string) => void kvp.delete(prefix + key)],
    StartFindKvp: [
      's',
      (start: string) => {
        let handle = 0;
        while (searches.has(handle)) handle++;
        if (handle >= 64) return -1;
        searches.set(handle, [...kvp.keys()].filter((key) => key.startsWith(prefix + start)).sort());
        return handle;
      },
    ],
    FindKvp: ['i', (handle: number) => searches.get(handle)?.shift()?.slice(prefix.length) ?? null],
    EndFindKvp: ['i', (handle: number) => void searches.delete(handle)],
  };
}

function manifestNatives({ installed, providers, versions }: Realm): Natives {
  function read(asked: string, key: string): string[] {
    const name = providers.get(asked) ?? asked;
    if (key === 'provide') return [...providers.keys()].filter((provided) => providers.get(provided) === name);
    const version = key === 'version' && versions.get(name);
    return version ? [version] : [];
  }

  return {
    GetNumResources: ['', () => installed.size],
    GetResourceByFindIndex: ['i', (index: number) => [...installed][index] ?? null],
    GetNumResourceMetadata: ['ss', (name: string, key: string) => read(name, key).length],
    GetResourceMetadata: ['ssi', (name: string, key: string, index: number) => read(name, key)[index] ?? null],
  };
}

export function serverNatives(world: Realm, runtime: Runtime): Natives {
  const { clock, players } = world;
  const ageMs = (player: Connection): number => clock.nowMs - player.body.bornAtMs;
  const ownerOf = (ped: number): Connection => {
    const player = players.get(Math.floor(ped / GENERATIONS));
    if (player?.body.generation !== ped % GENERATIONS) throw new Error(`Tried to access invalid entity: ${ped}`);
    return player;
  };
  const withPlayer =
    <T>(otherwise: T, read: (player: Connection) => T) =>
    (id: string): T => {
      const player = players.get(Number(id));
      return player ? read(player) : otherwise;
    };

  return {
    ...kvpNatives(world, runtime),
    ...manifestNatives(world),
    ...world.bags.natives(runtime, (id, key, value, replicated) => {
      if (replicated) world.writeBag(id, key, value);
      else world.bags.set(id, key, value, false);
    }),
    GetGameTimer: ['', () => Math.floor(clock.nowMs - world.bootedAtMs)],
    GetConvar: ['ss', (name: string, fallback: string) => world.convars.get(name) ?? fallback],
    LoadResourceFile: [
      'ss',
      (resource: string, path: string) => (resource === runtime.name && world.folder.files[path]) ?? null,
    ],
    emitNet: ['*', (name: string, id: number, ...args: unknown[]) => world.emitNet(name, Number(id), ...args)],
    getPlayers: ['', () => [...players.keys()].map(String)],
    DoesPlayerExist: ['s', withPlayer(false, () => true)],
    GetPlayerName: ['s', withPlayer<string | null>(null, (player) => player.name)],
    GetPlayerIdentifierByType: [
      'ss',
      (id: string, type: string) => withPlayer<string | null>(null, (player) => `${type}:${player.name}`)(id),
    ],
    // Registering a command without a restriction grants its ACE to everyone.
    IsPlayerAceAllowed: [
      'ss',
      (id: string, ace: string) => {
        const isOpen = ace.startsWith('command.') && world.server.commands.get(ace.slice(8))?.restricted === false;
        return withPlayer(false, (player) => isOpen || world.hasAce(player, ace))(id);
      },
    ],
    GetPlayerRoutingBucket: ['s', withPlayer(0, (player) => player.bucket)],
    GetPlayerLastMsg: [
      's',
      withPlayer(0x7fffffff, (player) => Math.floor(clock.nowMs - (player.crashedAtMs ?? clock.nowMs))),
    ],
    GetPlayerPed: [
      's',
      withPlayer(0, (player) => player.id * GENERATIONS + player.body.generation - Number(ageMs(player) < STALE_MS)),
    ],
    GetEntityCoords: ['i', (ped: number) => [...ownerOf(ped).body.position]],
    GetEntityHealth: [
      'i',
      (ped: number) => (ageMs(ownerOf(ped)) < NO_HEALTH_MS ? 0 : Math.floor(ownerOf(ped).body.health)),
    ],
  };
}
