import { Decoder, Encoder, ExtensionCodec } from '@msgpack/msgpack';

export type Callable = (...args: unknown[]) => unknown;

/** Packed arguments. Functions travel beside the bytes, as references. */
export interface Packet {
  bytes: Uint8Array;
  functions: Callable[];
}

/** A Lua vector, as JavaScript sees it. Only this very object goes back as a vector; a copy becomes a table. */
export class LuaVector {
  /** 21 for a vector3. */
  readonly type: number;

  constructor(readonly buffer: Uint8Array) {
    this.type = 18 + buffer.length / 4;
  }

  static of(...axes: number[]): LuaVector {
    return new LuaVector(new Uint8Array(Float32Array.from(axes).buffer));
  }

  get axes(): number[] {
    return [...new Float32Array(this.buffer.buffer)];
  }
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
for (const type of [20, 21, 22]) {
  extensionCodec.register({
    type,
    encode: (value) => (value instanceof LuaVector && value.type === type ? value.buffer : null),
    decode: (data) => new LuaVector(data.slice()),
  });
}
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

/** A Lua table with integer keys. JavaScript gets an array or an object, and sends an object's keys back as text. */
export class IntegerKeys {
  constructor(readonly entries: [key: number, value: unknown][]) {}
}

/** The value as it leaves Lua: no nil fields, keys 1..n as an array, and so an empty table as []. */
export function asLua(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || value instanceof LuaVector)
    return value;
  if (Array.isArray(value)) return value.map(asLua);
  if (value instanceof IntegerKeys) {
    const entries = [...value.entries].sort(([a], [b]) => a - b);
    const isList = entries.every(([key], index) => key === index + 1);
    return asLua(isList ? entries.map(([, inner]) => inner) : Object.fromEntries(entries));
  }
  const table: Record<string, unknown> = {};
  let isEmpty = true;
  for (const key in value) {
    const inner = (value as Record<string, unknown>)[key];
    if (inner == null) continue;
    table[key] = asLua(inner);
    isEmpty = false;
  }
  return isEmpty ? [] : table;
}
