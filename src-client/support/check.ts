import { clamp, heading, type Vector } from '../../src-shared/maths';
import { type Settings, torchPropKey } from '../../src-shared/settings';
import type { DiveState } from '../../types/d4rk_divegear';
import { elapsedMs, wait } from '../clock';
import { HEAD_BONE } from '../game/beams';
import { TANK_LUNG_SECONDS } from '../game/lungs';
import { isInGame } from '../game/models';
import { probeSurface } from '../game/water';

const LOAD_DEADLINE_MS = 5000;
/** An idle ped looks about, so the beam need not be dead ahead. */
const WIDEST_DEGREES = 45;
const AXES: Vector[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

async function checkModel(model: string, setting: string): Promise<string> {
  const mend = `Name another in ${setting}.`;
  if (!isInGame(model)) return `FAIL model ${model} is not in this game. ${mend}`;
  const startMs = GetGameTimer();
  RequestModel(model);
  while (!HasModelLoaded(model) && elapsedMs(startMs, GetGameTimer()) < LOAD_DEADLINE_MS) await wait(50);
  const loaded = HasModelLoaded(model);
  SetModelAsNoLongerNeeded(model);
  return loaded ? `OK model ${model} loads.` : `FAIL model ${model} did not load in 5 s. ${mend}`;
}

function checkModels(settings: Settings): Promise<string>[] {
  const torch = torchPropKey(settings);
  const settingOf = new Map([
    [settings.maskProp.model, 'maskProp.model'],
    [settings[torch].model, `${torch}.model`],
    ...Object.entries(settings.tanks).map(
      ([name, { prop }]) => [prop.model, `tankProp.model or tanks.${name}.prop.model`] as const,
    ),
  ]);
  return [...settingOf].map(([model, setting]) => checkModel(model, setting));
}

function checkBeam(ped: number, settings: Settings): string {
  if (IsPedSwimming(ped) || IsPedInAnyVehicle(ped, false)) return 'SKIP beam: run this again while standing on land.';
  const forward = GetEntityForwardVector(ped);
  const head = GetPedBoneCoords(ped, HEAD_BONE, 0, 0, 0) as Vector;
  const degreesOff = (axis: Vector): number => {
    const direction = heading(head, GetPedBoneCoords(ped, HEAD_BONE, ...axis) as Vector) ?? [0, 0, 0];
    const cosine = direction.reduce((sum, part, index) => sum + part * (forward[index] ?? 0), 0);
    return Math.round((Math.acos(clamp(cosine, -1, 1)) * 180) / Math.PI);
  };
  const degrees = degreesOff(settings.torchDirection);
  const finding = `beam points ${degrees} degrees from the way you face.`;
  if (degrees <= WIDEST_DEGREES) return `OK ${finding}`;
  const best = AXES.reduce((a, b) => (degreesOff(b) < degreesOff(a) ? b : a));
  return `FAIL ${finding} Set "torchDirection": [${best.join(', ')}].`;
}

function checkWater(ped: number): string {
  if (!IsPedSwimmingUnderWater(ped)) return 'SKIP water: run this again under water, as deep as your players go.';
  const position = GetEntityCoords(ped, false) as Vector;
  const surfaceZ = probeSurface(position, Math.max(0, position[2]));
  return surfaceZ === null
    ? 'FAIL water: the game gives no surface here, so depth is a guess. If it reads wrong, set "depthDecay": false.'
    : `OK water: the surface is at z = ${surfaceZ.toFixed(1)}, so you are ${(surfaceZ - position[2]).toFixed(1)} m deep.`;
}

/** It only reads: the lungs of a player without gear are never touched. */
function checkLungs(state: DiveState, settings: Settings): string {
  const seconds = Math.round(GetPlayerUnderwaterTimeRemaining(PlayerId()));
  if (!state.worn || state.oxygen === 0) {
    return `SKIP lungs: run this again with gear on. You have ${seconds} s of breath; "maxTimeUnderwater" (${settings.maxTimeUnderwater}) sets that after a dive.`;
  }
  if (seconds > 60) return `OK lungs: ${seconds} s of the ${TANK_LUNG_SECONDS} asked for, so the game has no 50 s cap.`;
  if (seconds >= 40) return `OK lungs: capped at about ${seconds} s. The gear refills them and switches drowning off.`;
  return `FAIL lungs: only ${seconds} s, so another script resets them. If divers are hurt, lower "gearWatchdogIntervalMs".`;
}

async function checkHudHidden(settings: Settings): Promise<string> {
  const mend = 'Set "hudFollowGameHud": false.';
  if (!settings.hudFollowGameHud) return 'SKIP IsHudHidden: "hudFollowGameHud" is off.';
  if (IsHudHidden()) return `FAIL IsHudHidden is already set, so the gauge would never show. ${mend}`;
  DisplayHud(false);
  await wait(100);
  const follows = IsHudHidden();
  DisplayHud(true);
  return follows
    ? 'OK IsHudHidden follows DisplayHud.'
    : `FAIL IsHudHidden does not follow DisplayHud, so following it does nothing. ${mend}`;
}

/** Tests in the game what no simulator can know. Each failure names the setting that mends it. */
export function checkGame(settings: Settings, state: DiveState): Promise<string[]> {
  const ped = PlayerPedId();
  return Promise.all([
    ...checkModels(settings),
    checkBeam(ped, settings),
    checkWater(ped),
    checkLungs(state, settings),
    checkHudHidden(settings),
  ]);
}
