import { type LuaEngine, LuaFactory } from 'wasmoon';
import { type Machine, Yielded } from '../machine';
import type { Realm } from '../realm';
import { asLua, type Callable, LuaVector } from '../wire';

const factory = new LuaFactory();
/** `Wait(0)` waits for the next one. */
const FRAME_MS = 50;

/** Of the natives that the examples hand numbers to. */
const SIGNATURES = {
  SetResourceKvpInt: 'si',
  AddBlipForCoord: 'fff',
  SetBlipCoords: 'ifff',
  DrawMarker: 'iffffffffffffiiii',
};

export function newLua(): Promise<LuaEngine> {
  return factory.createEngine({ enableProxy: false });
}

/** What FiveM gives a Lua script. Each handler runs in a coroutine, so that it can Wait. */
const RESOURCE_PRELUDE = `
  local function resumer(thread)
    return function() assert(coroutine.resume(thread)) end
  end
  local function threaded(handler)
    return function(done, ...)
      assert(coroutine.resume(coroutine.create(function(...) done(pcall(handler, ...)) end), ...))
    end
  end
  function Wait(ms)
    host.after(ms, resumer(coroutine.running()))
    coroutine.yield()
  end
  function CreateThread(run) host.after(0, resumer(coroutine.create(run))) end
  function AddEventHandler(name, handler) host.on(name, threaded(handler), false) end
  function RegisterNetEvent(name, handler) host.on(name, threaded(handler), true) end
  function RegisterCommand(name, handler, restricted) host.command(name, threaded(handler), restricted) end

  -- A call that waits holds this coroutine up. Several results are written as a list that begins with a boolean.
  local function unpacked(result)
    if type(result) == 'table' and result.__wait then
      local thread = coroutine.running()
      result.__wait(function(...) assert(coroutine.resume(thread, ...)) end)
      local ok, late = coroutine.yield()
      assert(ok, late)
      result = late
    end
    if type(result) == 'table' and type(result[1]) == 'boolean' then return table.unpack(result) end
    return result
  end

  -- The proxy drops the first argument, which is why calls need the colon.
  exports = setmetatable({}, {
    __call = function(_, name, handler) host.export(name, threaded(handler)) end,
    __index = function(_, resource)
      return setmetatable({}, { __index = function(_, name)
        return function(_, ...) return unpacked(host.call(resource, name, ...)) end
      end })
    end,
  })

  -- A native gets a number's raw bits, whichever kind it expects.
  local function asParameter(kind, value)
    if kind == 'i' and math.type(value) == 'float' then return (string.unpack('i4', string.pack('f', value))) end
    if kind == 'f' and math.type(value) == 'integer' then return (string.unpack('f', string.pack('i4', value))) end
    return value
  end
  for name, signature in pairs(host.signatures) do
    local native = _G[name]
    _G[name] = native and function(...)
      local args = table.pack(...)
      for index = 1, args.n do args[index] = asParameter(signature:sub(index, index), args[index]) end
      return native(table.unpack(args, 1, args.n))
    end
  end
  os.time = host.time

  local Vector = {}
  function vec3(x, y, z) return setmetatable({ x = x + 0.0, y = y + 0.0, z = z + 0.0, __vector = true }, Vector) end
  function Vector.__sub(a, b) return vec3(a.x - b.x, a.y - b.y, a.z - b.z) end
  function Vector.__len(v) return math.sqrt(v.x ^ 2 + v.y ^ 2 + v.z ^ 2) end
  function Player(id) return { state = setmetatable({}, { __index = function(_, key) return host.bag(id, key) end }) } end
  function GetPlayerPed(id) return id end
  function GetEntityCoords(ped) return vec3(table.unpack(host.position(ped))) end
`;

/** A vector leaves Lua as bytes, not as a table. */
function withVectors(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withVectors);
  const table = value as Record<string, number>;
  if (table.__vector) return LuaVector.of(...[table.x, table.y, table.z].map(Number));
  return Object.fromEntries(Object.entries(table).map(([key, inner]) => [key, withVectors(inner)]));
}

type Threaded = (done: (ok: boolean, ...results: unknown[]) => void, ...args: unknown[]) => void;

/** A call gives its result if it ends without waiting, and else a promise. Several results are one array. */
function callThreaded(threaded: Threaded, args: unknown[]): unknown {
  let outcome: { ok: boolean; value: unknown } | undefined;
  let onLate = (): void => {};
  threaded(
    (ok, ...results) => {
      outcome = { ok, value: results.length > 1 ? results : (results[0] ?? undefined) };
      onLate();
    },
    ...args.map((arg) => arg ?? undefined),
  );
  if (outcome && !outcome.ok) throw new Error(String(outcome.value));
  if (outcome) return outcome.value;
  return new Yielded((resolve, reject) => {
    onLate = () => (outcome?.ok ? resolve(outcome.value) : reject(String(outcome?.value)));
  });
}

/** Runs another resource's Lua script beside ours, with `globals` for whatever else it calls. */
export async function startLuaResource(
  world: Realm,
  machine: Machine,
  name: string,
  script: string,
  globals: Record<string, unknown> = {},
): Promise<void> {
  const lua = await newLua();
  const resource = machine.add(name);
  const handler =
    (threaded: Threaded): Callable =>
    (...args) => {
      lua.global.set('source', resource.source ?? undefined);
      return callThreaded(threaded, args);
    };
  const host = {
    after: (delayMs: number, run: () => void) =>
      void world.clock.after(Math.max(FRAME_MS, delayMs), () => resource.running && run()),
    on: (event: string, threaded: Threaded, fromNet: boolean) => resource.on(event, handler(threaded), fromNet),
    command: (command: string, threaded: Threaded, restricted = false) =>
      void machine.commands.set(command, { run: handler(threaded), restricted, owner: resource }),
    export: (exported: string, threaded: Threaded) => void resource.exports.set(exported, handler(threaded)),
    call(target: string, exported: string, ...args: unknown[]) {
      const result = resource.call(world.providers.get(target) ?? target, exported, ...args.map(withVectors));
      if (!(result instanceof Yielded)) return result ?? undefined;
      const wait = (resume: Callable): void =>
        result.start(
          (value) => resource.running && resume(true, asLua(value) ?? undefined),
          (reason) => resource.running && resume(false, reason),
        );
      return { __wait: wait };
    },
    signatures: SIGNATURES,
    time: () => Math.floor(world.dateMs / 1000),
    bag: (id: number, key: string) => world.bags.get(Number(id), key) ?? undefined,
    position: (id: number) => world.players.get(Number(id))?.body.position ?? [0, 0, 0],
  };
  const all = {
    host,
    TriggerEvent: (event: string, ...args: unknown[]) => resource.emit(event, ...args),
    CancelEvent: () => void Object.assign(machine, { cancelling: true }),
    GetGameTimer: () => Math.floor(world.clock.nowMs),
    GetPlayers: () => [...world.players.keys()].map(String),
    GetResourceState(asked: string) {
      const other = world.providers.get(asked) ?? asked;
      return machine.resources.has(other) ? 'started' : world.installed.has(other) ? 'stopped' : 'missing';
    },
    print: (...parts: unknown[]) => machine.print('log', parts.join('\t')),
    ...globals,
  };
  for (const [key, value] of Object.entries(all)) lua.global.set(key, value);
  lua.doStringSync(RESOURCE_PRELUDE);
  lua.doStringSync(script);
}
