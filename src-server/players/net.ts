import * as z from 'zod';
import { netName, type ToClient, type ToServer } from '../../src-shared/protocol';
import type { TextKey, TextValues } from '../../src-shared/texts';
import { asChange } from '../bridge/change';
import { clock } from '../bridge/clock';
import { type Player, playerOf, type Server } from './record';

/** Per player and message. An honest client sends one a second at most, but a stall delivers a minute's at once. */
const PER_SECOND = 2;
const BURST = 60;

const id = z.string().max(64);
const index = z.int().min(0).max(1000);
const report = z.object({
  token: id,
  sequence: z.int().min(0),
  used: z.number().min(-1e12).max(1e12),
  submerged: z.boolean(),
  inWater: z.boolean(),
  surfaceZ: z.number().min(-10_000).max(10_000),
  position: z.tuple([z.number(), z.number(), z.number()]),
  torch: z.boolean(),
  hasMoved: z.boolean(),
});

const SCHEMAS: { [M in keyof ToServer]: z.ZodType<ToServer[M]> } = {
  hello: z.object({ count: z.int(), language: id.nullable(), loaded: z.boolean(), woreGear: z.boolean() }),
  report,
  toggle: z.object({ slot: index.nullable() }),
  station: z.object({ index }),
  choose: z.object({ id, index }),
  finish: z.object({ id, done: z.boolean(), submerged: z.boolean(), inWater: z.boolean(), report: report.nullable() }),
  startShare: z.object({ buddy: z.int() }),
  endShare: z.object({ byKey: z.boolean() }),
  askDowned: z.null(),
  command: z.object({ words: z.array(z.string().max(1000)).max(500) }),
};

function isWithinRate({ burstBackAtMs }: Player, message: keyof ToServer): boolean {
  const nextMs = Math.max(burstBackAtMs[message] ?? 0, clock.nowMs) + 1000 / PER_SECOND;
  if (nextMs - clock.nowMs > (BURST * 1000) / PER_SECOND) return false;
  burstBackAtMs[message] = nextMs;
  return true;
}

export function receive<M extends keyof ToServer>(
  server: Server,
  message: M,
  handle: (player: Player, data: ToServer[M]) => void,
): void {
  const hear = (payload: unknown): void => {
    const sender: unknown = source;
    // Another resource's local emit arrives here too, without a sender.
    const player = typeof sender === 'number' && playerOf(server, sender);
    if (!player || !isWithinRate(player, message)) return;
    const parsed = SCHEMAS[message].safeParse(payload);
    if (parsed.success) handle(player, parsed.data);
  };
  onNet(netName(message), asChange(hear));
}

export function send<M extends keyof ToClient>(player: Player, message: M, data: ToClient[M]): void {
  emitNet(netName(message), player.id, data);
}

/** A refusal or other bad news. */
export function notify(player: Player, key: TextKey, values: TextValues = {}): void {
  send(player, 'notice', { key, type: 'error', values });
}

export function inform(player: Player, key: TextKey, values: TextValues = {}): void {
  send(player, 'notice', { key, type: 'info', values });
}

export function confirm(player: Player, key: TextKey, values: TextValues = {}): void {
  send(player, 'notice', { key, type: 'success', values });
}
