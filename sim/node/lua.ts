import { type LuaEngine, LuaFactory } from 'wasmoon';
import type { Machine } from '../machine';
import type { Callable } from '../wire';

const factory = new LuaFactory();

export function newLua(): Promise<LuaEngine> {
  return factory.createEngine({ enableProxy: false });
}

/** Lua's export proxy drops the first argument, which is why calls need the colon. */
const RESOURCE_PRELUDE = `
  exports = setmetatable({}, { __index = function(_, resource)
    return setmetatable({}, { __index = function(_, name)
      return function(_, ...) return callExport(resource, name, ...) end
    end })
  end })
`;

/** Runs another resource's Lua script beside ours, with `globals` for whatever else it calls. */
export async function startLuaResource(
  machine: Machine,
  name: string,
  script: string,
  globals: Record<string, unknown> = {},
): Promise<void> {
  const resource = machine.add(name);
  const lua = await newLua();
  const all = {
    callExport: (target: string, exported: string, ...args: unknown[]) => resource.call(target, exported, ...args),
    AddEventHandler: (event: string, handler: Callable) => resource.on(event, handler),
    RegisterCommand: (command: string, run: Callable, restricted = false) =>
      void machine.commands.set(command, { run, restricted, owner: resource }),
    print: (...parts: unknown[]) => machine.print('log', parts.join('\t')),
    ...globals,
  };
  for (const [key, value] of Object.entries(all)) lua.global.set(key, value);
  lua.doStringSync(RESOURCE_PRELUDE + script);
}
