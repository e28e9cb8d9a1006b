import * as z from 'zod';
import type { Unwritten } from '../rules/tank';

// The stored formats: see docs/storage.md. NoSync writes do not hold the server up for the disk.

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
const TANK = 'tank:';
const WORN = 'worn:';

const unwrittenSchema = z.object({ oxygen: z.number().min(0), stored: z.number(), at: z.number() });

export function readUnwritten(tankId: string): Unwritten | null {
  try {
    const entry = unwrittenSchema.parse(JSON.parse(GetResourceKvpString(TANK + tankId)));
    return Date.now() - entry.at > KEEP_MS ? null : entry;
  } catch {
    return null;
  }
}

export function keepUnwritten(tankId: string, { oxygen, stored }: Unwritten): void {
  SetResourceKvpNoSync(TANK + tankId, JSON.stringify({ oxygen, stored, at: Date.now() }));
}

export function forgetUnwritten(tankId: string): void {
  DeleteResourceKvpNoSync(TANK + tankId);
}

export function forgetExpired(): void {
  const search = StartFindKvp(TANK);
  if (search === -1) return;
  const tankIds: string[] = [];
  for (let key = FindKvp(search); key; key = FindKvp(search)) tankIds.push(key.slice(TANK.length));
  EndFindKvp(search);
  for (const tankId of tankIds) if (!readUnwritten(tankId)) forgetUnwritten(tankId);
}

export function readWorn(owner: string): string | null {
  return GetResourceKvpString(WORN + owner);
}

export function keepWorn(owner: string, tankId: string): void {
  SetResourceKvpNoSync(WORN + owner, tankId);
}

export function forgetWorn(owner: string): void {
  DeleteResourceKvpNoSync(WORN + owner);
}
