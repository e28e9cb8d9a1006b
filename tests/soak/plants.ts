import { readFileSync } from 'node:fs';
import { bundleScripts } from '../../scripts/bundle';
import { nodeHost } from '../../sim/node/host';
import { NET } from '../../sim/soak/tamper';

/** Puts `change(real, ...args)` between a script and one of its natives. */
function wrap(game, native, change) {
  const real = game[native];
  game[native] = (...args) => change(real, ...args);
}

/** The script hears what `change` makes of a message. */
function onMessage(game, message, change) {
  wrap(game, 'onNet', (onNet, name, hear) => onNet(name, name === NET + message ? (data) => hear(change(data)) : hear));
}

/** Faults between a client's script and its game. Each calls `hit` when it has changed something. */
export const PLANTS = {
  'a buddy is left without breath'(game, hit) {
    let hasEnded = false;
    onMessage(game, 'shared', (tank) => {
      hasEnded = tank === null;
      if (!hasEnded) return tank;
      hit();
      game.SetPlayerUnderwaterTimeRemaining(game.PlayerId(), 0);
      game.SetPedDiesInWater(game.PlayerPedId(), true);
      return tank;
    });
    onMessage(game, 'worn', (tank) => {
      hasEnded = false;
      return tank;
    });
    wrap(game, 'SetPedDiesInWater', (set, ped, dies) => set(ped, dies || hasEnded));
    wrap(game, 'SetPlayerUnderwaterTimeRemaining', (set, player, percent) => set(player, hasEnded ? 0 : percent));
  },

  'a downed diver drowns'(game, hit) {
    let isDowned = false;
    onMessage(game, 'worn', (tank) => {
      isDowned = tank?.rests.downed;
      return tank;
    });
    wrap(game, 'SetPedDiesInWater', (set, ped, dies) => {
      if (isDowned && !dies) hit();
      return set(ped, dies || isDowned);
    });
    wrap(game, 'SetEnableScuba', (set, ped, isOn) => set(ped, isOn && !isDowned));
    wrap(game, 'SetPlayerUnderwaterTimeRemaining', (set, player, percent) => isDowned || set(player, percent));
  },

  'a breath never ends'(game, hit) {
    wrap(game, 'SetPedDiesInWater', (set, ped, dies) => {
      const isUnder = game.IsPedSwimmingUnderWater(ped);
      return dies && isUnder ? hit() : set(ped, dies);
    });
  },

  'a sunken car goes unnoticed'(game, hit) {
    const isSeated = () => game.GetVehiclePedIsIn(game.PlayerPedId(), false) !== 0;
    const dry = { GetEntitySubmergedLevel: 0, IsEntityInWater: false, GetPlayerUnderwaterTimeRemaining: 10 };
    for (const [native, answer] of Object.entries(dry)) {
      wrap(game, native, (ask, handle) => {
        if (!isSeated()) return ask(handle);
        hit();
        return answer;
      });
    }
  },

  'a buddy is not charged for'(game, hit) {
    onMessage(game, 'worn', (tank) => {
      if (!tank?.hasBuddy) return tank;
      hit();
      return { ...tank, drainFactor: tank.drainFactor / 2 };
    });
  },

  'a tank is charged double'(game, hit) {
    onMessage(game, 'worn', (tank) => {
      hit();
      return tank && { ...tank, drainFactor: tank.drainFactor * 2 };
    });
  },

  'no warning is shown'(game, hit) {
    wrap(game, 'SendNUIMessage', (send, message) => {
      const json = JSON.stringify(message);
      if (json.includes('no_oxygen')) hit();
      return send(JSON.parse(json.replaceAll('no_oxygen', 'low_oxygen')));
    });
  },

  'clothes are misread'(game, hit) {
    wrap(game, 'GetPedDrawableVariation', () => {
      hit();
      return 0;
    });
  },

  'props are never deleted'(game, hit) {
    wrap(game, 'DeleteEntity', () => hit());
  },
};

/** A host that plants the fault in every client, and counts its hits. */
export function plantIn(fault) {
  const plant = { hits: 0, host: { createScope } };

  function hit() {
    plant.hits++;
  }

  function createScope() {
    const scope = nodeHost.createScope();
    return {
      ...scope,
      run(code, fileName) {
        if (fileName.includes('client')) fault(scope.global, hit);
        scope.run(code, fileName);
      },
    };
  }
  return plant;
}

/** A host whose server overlooks one key, wherever config.jsonc has it. */
export function overlooking(key) {
  const drop = (name, value) => (name === key ? undefined : value);
  const read = (load, resource, path) =>
    path === 'config.jsonc' ? JSON.stringify(JSON.parse(load(resource, path), drop)) : load(resource, path);

  function createScope() {
    const scope = nodeHost.createScope();
    return {
      ...scope,
      run(code, fileName) {
        if (fileName.includes('server')) wrap(scope.global, 'LoadResourceFile', read);
        scope.run(code, fileName);
      },
    };
  }
  return { createScope };
}

/** Builds the scripts with one line of the server's source changed. It fails if that line is gone. */
async function withSource(folder, filter, right, wrong) {
  let hasChanged = false;
  const setup = (build) =>
    build.onLoad({ filter }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      hasChanged ||= source.includes(right);
      return { contents: source.replace(right, wrong), loader: 'ts' };
    });
  const { files } = await bundleScripts([{ name: 'plant', setup }]);
  if (!hasChanged) throw new Error(`No file like ${filter} has "${right}" any more`);
  return { ...folder, files: { ...folder.files, ...files } };
}

// No native or message carries these.

export function withoutMinimumDrain(folder) {
  return withSource(folder, /meter\.ts$/, 'clamp(claimed, least, most)', 'clamp(claimed, 0, most)');
}

export function withRisingTank(folder) {
  return withSource(folder, /wear\.ts$/, 'oxygen: tank.oxygen,', 'oxygen: tank.kind.capacity,');
}

export function withGearTakenInWater(folder) {
  return withSource(folder, /ashore\.ts$/, 'report?.inWater === false', 'report !== null');
}

export function withForbiddenGearKept(folder) {
  return withSource(folder, /ashore\.ts$/, "!isInTeam(character, kind) ? 'forbidden' : null", 'null');
}

export function withSpawnTimer(folder) {
  const timer = 'diver.hasArrived ||= msSince((diver.firstReportAtMs ??= clock.nowMs)) > 29_000;';
  return withSource(folder, /report\.ts$/, 'diver.hasArrived ||= report.hasMoved;', timer);
}

export function withSharingEndedByRest(folder) {
  return withSource(
    folder,
    /diver.share\.ts$/,
    '!supply.rests.downed',
    '!supply.rests.downed && !supply.rests.restart',
  );
}

export function withLoanEndedTwice(folder) {
  return withSource(folder, /loan\.ts$/, '|| store.tank.hasEnded', '');
}

export function withSilentSwap(folder) {
  return withSource(folder, /wear\.ts$/, "endWornLoan(player, diver, 'swapped');", '');
}

export function withOverdraft(folder) {
  return withSource(folder, /bank\.ts$/, ' && balance >= amount', '');
}

export function withRefillPaidTwice(folder) {
  const pay = 'const paid = pay(refill, holdings);';
  return withSource(folder, /refill\.ts$/, pay, `if (refill.account) pay(refill, holdings); ${pay}`);
}

export function withLastingBell(folder) {
  return withSource(
    folder,
    /modifiers\.ts$/,
    'set.resource !== resource',
    'set.resource !== resource || set.factor === 0',
  );
}
