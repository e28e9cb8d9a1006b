import { type Body, isPool, type Vehicle, waterLevelAt } from './body';
import type { Client } from './client';
import { hashOf, type Natives } from './natives';

/** A vehicle's handle is its driver's plus a multiple of this, which differs for each kind. */
const VEHICLE = 1e8;
const TYPES: Record<Vehicle, number> = {
  boat: 13,
  car: 0,
  stromberg: 5,
  submarine: 15,
  bike: 11,
  bicycle: 12,
  quad: 3,
  amphibiousQuad: 7,
};

function bodyIn({ game }: Client, handle: number): Body | undefined {
  return game.peds.get(handle % VEHICLE)?.body;
}

export function vehicleNatives(client: Client): Natives {
  const { peds, crafts } = client.game;
  return {
    GetVehiclePedIsIn: [
      'ib',
      (ped: number, wantsLast: boolean) => {
        const vehicle = bodyIn(client, ped)?.vehicle;
        if (wantsLast && !vehicle) return client.game.lastCraftHandle;
        return vehicle ? VEHICLE * (1 + Object.keys(TYPES).indexOf(vehicle)) + ped : 0;
      },
    ],
    GetVehicleTypeRaw: [
      'i',
      (handle: number) => {
        const kind = handle >= VEHICLE ? bodyIn(client, handle)?.vehicle : crafts.get(handle)?.kind;
        if (!kind) client.world.fail(`GetVehicleTypeRaw: no such entity: ${handle}`);
        return TYPES[kind ?? 'car'];
      },
    ],
    GetEntityModel: ['i', (handle: number) => hashOf((peds.get(handle)?.body ?? crafts.get(handle))?.model ?? '')],
  };
}

/** A submarine and its crew count as wholly under water here, which is the unkind guess. */
export function waterNatives(client: Client): Natives {
  const { conditions } = client.world;
  return {
    IsPedSwimming: ['i', (ped: number) => bodyIn(client, ped)?.swimming ?? false],
    IsPedSwimmingUnderWater: [
      'i',
      (ped: number) => {
        const body = bodyIn(client, ped);
        return body?.swimming === true && body.submerged;
      },
    ],
    IsEntityInWater: [
      'i',
      (handle: number) => {
        const body = bodyIn(client, handle);
        return body?.inWater === true && (body.swimming || conditions.signals.head);
      },
    ],
    GetEntitySubmergedLevel: [
      'i',
      (handle: number) => {
        const body = bodyIn(client, handle);
        const works = body?.swimming || conditions.signals[handle >= VEHICLE ? 'vehicleLevel' : 'pedLevel'];
        if (!body?.inWater || !works) return 0;
        return body.vehicle !== 'boat' && (body.submerged || body.depth > 1.2) ? 1 : 0.6;
      },
    ],
    GetPlayerUnderwaterTimeRemaining: [
      'i',
      (index: number) => {
        const body = client.game.players.get(index)?.body;
        return (body?.swimming || conditions.signals.lungTimer ? body?.breathLeft : body?.fullBreath) ?? 0;
      },
    ],
    GetWaterHeightNoWaves: [
      'fff',
      (x: number, _y: number, z: number) => {
        const level = isPool(x) ? null : waterLevelAt(x);
        const failure = conditions.probeFailure;
        if (failure === 'river') return [true, -100_000];
        const works = level !== null && (failure === 'none' || (failure === 'deep' && level - z < 20));
        return works ? [true, level] : [false, 0];
      },
    ],
    // The quads know no height, so over the indoor pool they give the sea above it.
    GetWaterQuadAtCoords: [
      'ff',
      (x: number) => (conditions.probeFailure === 'all' ? -1 : isPool(x) ? 0 : (waterLevelAt(x) ?? -1)),
    ],
    GetWaterQuadLevel: ['i', (quad: number) => [quad >= 0, quad]],
  };
}
