import { Decoder, Encoder, ExtensionCodec } from '@msgpack/msgpack';

export type Callable = (...args: unknown[]) => unknown;

/** Packed arguments. Functions travel beside the bytes, as references. */
export interface Packet {
  bytes: Uint8Array;
  functions: Callable[];
}

let functions: Callable[] = [];
const extensionCodec = new ExtensionCodec();
// FiveM has no timestamp type: a Date arrives as {}.
extensionCodec.register({ type: -1, encode: () => null, decode: () => ({}) });
extensionCodec.register({
  type: 10,
  encode: (value) => (typeof value === 'function' ? Uint8Array.of(functions.push(value as Callable) - 1) : null),
  decode: (data) => functions[data[0] as number],
});
const encoder = new Encoder({ extensionCodec });
const decoder = new Decoder({ extensionCodec });

export function pack(args: unknown[]): Packet {
  functions = [];
  return { bytes: encoder.encode(args), functions };
}

export function unpack(packet: Packet): unknown[] {
  functions = packet.functions;
  return decoder.decode(packet.bytes) as unknown[];
}

export function copy<T>(value: T): T {
  return unpack(pack([value]))[0] as T;
}

/** The value as a Lua table would hold it: no nil fields, keys 1..n as an array, and so an empty table as []. */
export function asLua(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map(asLua);
  const table: Record<string, unknown> = {};
  let count = 0;
  let isList = true;
  for (const [key, inner] of Object.entries(value)) {
    if (inner == null) continue;
    table[key] = asLua(inner);
    isList &&= key === String(++count);
  }
  return isList ? Object.values(table) : table;
}
