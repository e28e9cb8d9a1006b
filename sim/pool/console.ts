import type { World } from '../world';

/** The server's own commands, which the simulator has as methods. */
const RESOURCE_COMMANDS: Record<string, 'start' | 'stop' | 'restart'> = {
  start: 'start',
  stop: 'stop',
  restart: 'restart',
  ensure: 'restart',
};

/** Returns what is wrong with the line, if it did nothing. */
export function runCommand(world: World, line: string): string | undefined {
  const [name = '', resource = ''] = line.split(' ');
  const { commands, resources } = world.server;
  if (commands.has(name)) {
    world.command(line);
    return undefined;
  }

  const action = Object.hasOwn(RESOURCE_COMMANDS, name) && RESOURCE_COMMANDS[name];
  if (!action)
    return `No such command here. Try: ${world.runtime ? 'divegear, or restart' : 'start'} ${world.resourceName}`;
  if (!world.installed.has(resource)) return `No such resource here. There are: ${[...world.installed].join(', ')}`;
  if (name === 'restart' && !resources.has(resource)) return `${resource} is not running. Try: start ${resource}`;
  world[action](resource);
  return undefined;
}
