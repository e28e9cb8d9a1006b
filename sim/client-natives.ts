import { type Body, HEAD_BONES, type Vector } from './body';
import type { Client } from './client';
import { findingNatives } from './finding-natives';
import type { GameObject } from './game';
import { renderGameText, renderTextCommand } from './markup';
import { hashOf, type Natives } from './natives';
import { pedPropNatives } from './ped-prop-natives';
import type { Runtime } from './runtime';
import { vehicleNatives, waterNatives } from './water-natives';
import type { Callable } from './wire';

const GAME_MODELS = [
  'p_s_scuba_tank_s',
  'p_d_scuba_tank_s',
  'xm_prop_x17_scuba_tank',
  'p_d_scuba_mask_s',
  'p_s_scuba_mask_s',
  'prop_cs_police_torch',
  'prop_cs_police_torch_02',
  'w_me_flashlight',
];
const CUFFS_ANIMATION = 'mp_arresting/idle';
/** Bone ids by their index, which is what attaching takes. */
const BONES = [0, 24818, 31086, 12844, 18905, 57005, 60309, 28422];

function pedNatives(player: Client): Natives {
  const { game, body, world } = player;
  const bodyOf = (ped: number): Body | undefined => game.peds.get(ped)?.body;
  const own = (ped: number, change: () => void): void => {
    if (bodyOf(ped) === body) change();
  };
  return {
    PlayerId: ['', () => game.indexOf(player.id)],
    PlayerPedId: ['', () => game.pedOf(player)],
    GetActivePlayers: ['', () => [...game.players.keys()]],
    GetPlayerServerId: ['i', (index: number) => game.players.get(index)?.id ?? 0],
    GetPlayerFromServerId: ['i', (id: number) => Math.max(game.indexOf(id), world.isEnhanced ? 0 : -1)],
    GetPlayerPed: ['i', (index: number) => game.pedOf(index === -1 ? player : game.players.get(index))],
    GetEntityCoords: [
      'ib',
      (handle: number) => [
        ...((bodyOf(handle) ?? game.objects.get(handle) ?? game.crafts.get(handle))?.position ?? [0, 0, 0]),
      ],
    ],
    GetEntityForwardVector: [
      'i',
      (ped: number) => [Math.cos(bodyOf(ped)?.heading ?? 0), Math.sin(bodyOf(ped)?.heading ?? 0), 0],
    ],
    IsEntityVisible: ['i', (ped: number) => bodyOf(ped)?.visible ?? false],
    IsEntityDead: ['i', (ped: number) => !bodyOf(ped)?.alive],
    IsPedCuffed: ['i', (ped: number) => bodyOf(ped)?.cuffed ?? false],
    IsEntityPlayingAnim: [
      'issi',
      (ped: number, dict: string, clip: string) => {
        const target = bodyOf(ped);
        if (`${dict}/${clip}` !== CUFFS_ANIMATION) return target?.animation === `${dict}/${clip}`;
        return target?.handsBehindBack === true && (!target.swimming || world.conditions.cuffsShowInWater);
      },
    ],
    IsEntityAttached: ['i', (ped: number) => bodyOf(ped)?.attached ?? false],
    IsPedWalking: ['i', (ped: number) => bodyOf(ped)?.gait === 'walk'],
    IsPedRunning: ['i', (ped: number) => bodyOf(ped)?.gait === 'run'],
    IsPedSprinting: ['i', (ped: number) => bodyOf(ped)?.gait === 'sprint'],
    GetPedConfigFlag: [
      'iib',
      (ped: number, flag: number) => {
        if (flag !== 3 && flag !== 4) world.fail(`The simulator does not model the config flag ${flag}`);
        return bodyOf(ped)?.[flag === 3 ? 'diesInWater' : 'diesInSinkingVehicle'] ?? false;
      },
    ],
    GetPedBoneIndex: ['ii', (_ped: number, bone: number) => BONES.indexOf(bone)],
    GetPedBoneCoords: [
      'iifff',
      (ped: number, bone: number, x: number, y: number, z: number) => {
        const target = bodyOf(ped);
        if (!target) return [0, 0, 0];
        if (HEAD_BONES.includes(bone)) return target.fromHead(x, y, z);
        // Any other bone hangs below the head and flails.
        const swing = world.clock.nowMs / 300;
        const [atX, atY, atZ] = target.position;
        return [
          atX + x * Math.cos(swing) - y * Math.sin(swing),
          atY + 0.3 + x * Math.sin(swing) + y * Math.cos(swing),
          atZ + z,
        ];
      },
    ],
    StopAnimTask: ['issf', (ped: number) => own(ped, () => (body.animation = null))],

    SetEnableScuba: ['ib', (ped: number, on: boolean) => own(ped, () => (body.scuba = on))],
    SetPedDiesInWater: ['ib', (ped: number, on: boolean) => own(ped, () => (body.diesInWater = on))],
    SetPedMaxTimeUnderwater: ['if', (ped: number, seconds: number) => own(ped, () => body.setLungs(seconds))],
    SetPedDiesInSinkingVehicle: ['ib', (ped: number, on: boolean) => own(ped, () => (body.diesInSinkingVehicle = on))],
    SetPlayerUnderwaterTimeRemaining: [
      'if',
      (index: number, percent: number) => own(game.pedOf(game.players.get(index)), () => body.setBreath(percent)),
    ],
  };
}

function clothesNatives({ game, body }: Client): Natives {
  const worn = (part: number) => (ped: number, component: number) =>
    game.peds.get(ped)?.body.clothes[component]?.[part] ?? 0;
  return {
    GetPedDrawableVariation: ['ii', worn(0)],
    GetPedTextureVariation: ['ii', worn(1)],
    GetPedPaletteVariation: ['ii', worn(2)],
    IsPedComponentVariationValid: [
      'iiii',
      (_ped: number, component: number, drawable: number, texture: number) =>
        component < 12 && drawable < 600 && texture < 26,
    ],
    SetPedComponentVariation: [
      'iiiii',
      (ped: number, component: number, ...piece: [number, number, number]) => {
        if (game.peds.get(ped)?.body === body) body.clothes[component] = piece;
      },
    ],
    SetSwimMultiplierForPlayer: [
      'if',
      (index: number, factor: number) => {
        if (game.players.get(index)?.body === body && factor < 1.5) body.swimMultiplier = factor;
      },
    ],
  };
}

function objectNatives({ game, world }: Client): Natives {
  const { conditions, clock } = world;
  const isValid = (model: string): boolean => GAME_MODELS.includes(model) && !conditions.invalidModels.includes(model);
  const isLoaded = (model: string): boolean => (game.models.get(model) ?? Infinity) <= clock.nowMs;
  const change = (handle: number, fields: Partial<GameObject>): void =>
    void Object.assign(game.objects.get(handle) ?? {}, fields);
  return {
    IsModelInCdimage: ['s', isValid],
    IsModelValid: ['s', isValid],
    HasModelLoaded: ['s', isLoaded],
    RequestModel: [
      's',
      (model: string) => {
        if (isValid(model) && !game.models.has(model)) game.models.set(model, clock.nowMs + conditions.modelLoadMs);
      },
    ],
    SetModelAsNoLongerNeeded: ['s', (model: string) => void game.models.delete(model)],
    CreateObjectNoOffset: [
      'sfffbbb',
      (model: string, x: number, y: number, z: number, networked: boolean) => {
        if (networked && conditions.lockdown) world.fail('A networked object was requested under entity lockdown');
        if (!isLoaded(model) || conditions.creationFails) return 0;
        const handle = game.newHandle();
        const loose = { attachedTo: 0, bone: 0, soft: false, collision: true };
        game.objects.set(handle, { ...loose, model, position: [x, y, z], offset: [0, 0, 0], rotation: [0, 0, 0] });
        return handle;
      },
    ],
    DoesEntityExist: ['i', (handle: number) => [game.objects, game.peds, game.crafts].some((all) => all.has(handle))],
    DeleteEntity: ['i', (handle: number) => void game.objects.delete(handle)],
    SetEntityCollision: ['ibb', (handle: number, collision: boolean) => change(handle, { collision })],
    IsEntityAttachedToEntity: [
      'ii',
      (handle: number, ped: number) => ped !== 0 && game.objects.get(handle)?.attachedTo === ped,
    ],
    AttachEntityToEntity: [
      'iiiffffffbbbbib',
      (handle: number, ped: number, index: number, ...rest: number[]) => {
        if (!game.peds.has(ped)) return;
        const [offset, rotation] = [rest.slice(0, 3), rest.slice(3, 6)] as [Vector, Vector];
        change(handle, { attachedTo: ped, bone: BONES[index] ?? 0, offset, rotation, soft: Boolean(rest[7]) });
        if (rest[8]) change(handle, { collision: true });
      },
    ],
    DrawSpotLightWithShadow: [
      'ffffffiiifffffi',
      (...args: number[]) => {
        const [position, direction, color] = [args.slice(0, 3), args.slice(3, 6), args.slice(6, 9)] as [
          Vector,
          Vector,
          Vector,
        ];
        const [reach = 0, brightness = 0, , angle = 0, , shadowId = 0] = args.slice(9);
        if (game.lights.some((light) => light.shadowId === shadowId)) world.fail(`Two lights share shadow ${shadowId}`);
        game.lights.push({ position, direction, color, reach, brightness, angle, shadowId });
      },
    ],
  };
}

function screenNatives(player: Client): Natives {
  const { game, world } = player;
  let command = { label: '', components: [] as string[] };
  const beginText = (label: string): void => {
    command = { label, components: [] };
  };
  const endText = (): string => renderTextCommand(command.label, command.components);
  const blip = (handle: number): object => game.blips.get(handle) ?? {};
  return {
    GetProfileSetting: [
      'i',
      (setting: number) => {
        if (setting !== 300) world.fail(`The simulator does not model the profile setting ${setting}`);
        return game.effectsVolume;
      },
    ],
    IsPauseMenuActive: ['', () => game.paused],
    IsHudHidden: ['', () => game.hudHidden && world.conditions.hudHiddenFollows],
    DisplayHud: [
      'b',
      (shown: boolean) => {
        game.hudHidden = !shown;
      },
    ],
    GetCamActiveViewModeContext: ['', () => (player.body.vehicle ? 3 : 0)],
    GetCamViewModeForContext: [
      'i',
      (context: number) => (game.firstPerson && context === (player.body.vehicle ? 3 : 0) ? 4 : 1),
    ],
    GetFinalRenderedCamCoord: ['', () => [...(game.camera ?? player.body.position)]],
    GetHashKey: ['s', hashOf],
    GetControlInstructionalButton: [
      'iib',
      (_pad: number, control: number) => {
        const { key = '' } =
          [...game.bindings].find(([command]) => (hashOf(command) | 0x80000000) === control)?.[1] ?? {};
        return key.length === 1 ? `t_${key}` : key && 'b_176';
      },
    ],
    RegisterKeyMapping: [
      'ssss',
      (command: string, label: string, _device: string, key: string) =>
        void game.bindings.set(command, {
          key: game.bindings.get(command)?.key ?? key.toUpperCase(),
          label: renderGameText(label),
        }),
    ],
    BeginTextCommandThefeedPost: ['s', beginText],
    BeginTextCommandSetBlipName: ['s', beginText],
    AddTextComponentSubstringPlayerName: ['s', (text: string) => void command.components.push(text)],
    EndTextCommandThefeedPostTicker: ['bb', () => player.screen.notices.push({ type: 'feed', text: endText() })],
    AddBlipForCoord: [
      'fff',
      (...position: Vector) => {
        const handle = game.newHandle();
        game.blips.set(handle, { position, sprite: 1, name: '' });
        return handle;
      },
    ],
    SetBlipSprite: ['ii', (handle: number, sprite: number) => void Object.assign(blip(handle), { sprite })],
    SetBlipColour: ['ii', () => {}],
    SetBlipAsShortRange: ['ib', () => {}],
    EndTextCommandSetBlipName: ['i', (handle: number) => void Object.assign(blip(handle), { name: endText() })],
    RemoveBlip: ['i', (handle: number) => void game.blips.delete(handle)],
  };
}

export function clientNatives(player: Client, runtime: Runtime): Natives {
  const { world, page, kvp } = player;
  return {
    ...pedNatives(player),
    ...waterNatives(player),
    ...vehicleNatives(player),
    ...findingNatives(player),
    ...clothesNatives(player),
    ...pedPropNatives(player),
    ...objectNatives(player),
    ...screenNatives(player),
    ...player.bags.natives(runtime, (id, key, value, replicated) => {
      if (replicated && id === player.id) player.writeBag(key, value);
      else player.bags.set(id, key, value, false);
    }),
    GetGameTimer: ['', () => (Math.floor(world.clock.nowMs) + player.gameTimerOffsetMs) | 0],
    emitNet: ['*', (name: string, ...args: unknown[]) => player.emitNet(name, ...args)],
    GetResourceKvpString: ['s', (key: string) => kvp.get(`${runtime.name}:${key}`) ?? null],
    SetResourceKvp: ['ss', (key: string, value: string) => void kvp.set(`${runtime.name}:${key}`, value)],
    SendNUIMessage: ['x', (message: unknown) => page.deliver(JSON.stringify(message))],
    SetNuiFocus: ['bb', (hasKeyboard: boolean, hasMouse: boolean) => page.giveInput(hasKeyboard, hasMouse)],
    RegisterNuiCallback: [
      'sc',
      (name: string, handler: Callable) =>
        void page.callbacks.set(name, (data, answer) => runtime.wake(handler, data, answer)),
    ],
  };
}
