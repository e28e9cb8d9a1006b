import * as z from 'zod';
import { netName, type ToClient, type ToServer } from '../src-shared/protocol';
import type { TextKey, TextValues } from '../src-shared/texts';

/** Per player and message. An honest client sends one a second at most, but lag delivers them in bunches. */
const PER_SECOND = 2;
const BURST = 12;

const id = z.string().max(64);
const index = z.int().min(0).max(1000);
const report = z.object({
  token: id,
  sequence: z.int().min(0),
  oxygen: z.number(),
  submerged: z.boolean(),
  surfaced: z.boolean(),
  surfaceZ: z.number().min(-10_000).max(10_000),
  torch: z.boolean(),
});

const SCHEMAS: { [M in keyof ToServer]: z.ZodType<ToServer[M]> } = {
  hello: z.object({ count: z.int(), language: id.nullable(), loaded: z.boolean() }),
  report,
  toggle: z.null(),
  station: z.object({ index }),
  choose: z.object({ id, index }),
  finish: z.object({ id, done: z.boolean(), report: report.nullable() }),
};

/** For each player and message, the time at which its whole burst is available again. */
const paidOffAtMs = new Map<number, Partial<Record<keyof ToServer, number>>>();

function withinRate(player: number, message: keyof ToServer): boolean {
  const nowMs = GetGameTimer();
  const times = paidOffAtMs.get(player) ?? {};
  const nextMs = Math.max(times[message] ?? nowMs, nowMs) + 1000 / PER_SECOND;
  if (nextMs - nowMs > (BURST * 1000) / PER_SECOND) return false;
  times[message] = nextMs;
  paidOffAtMs.set(player, times);
  return true;
}

export function forgetRates(player: number): void {
  paidOffAtMs.delete(player);
}

export function receive<M extends keyof ToServer>(
  message: M,
  handle: (player: number, data: ToServer[M]) => void,
): void {
  onNet(netName(message), (payload: unknown) => {
    const player: unknown = source;
    // Another resource's local emit arrives here too, without a sender.
    if (typeof player !== 'number' || !withinRate(player, message)) return;
    const parsed = SCHEMAS[message].safeParse(payload);
    if (parsed.success) handle(player, parsed.data);
  });
}

export function send<M extends keyof ToClient>(player: number, message: M, data: ToClient[M]): void {
  emitNet(netName(message), player, data);
}

export function refuse(player: number, key: TextKey, values: TextValues = {}): void {
  send(player, 'notice', { key, type: 'error', values });
}

export function confirm(player: number, key: TextKey, values: TextValues = {}): void {
  send(player, 'notice', { key, type: 'success', values });
}
