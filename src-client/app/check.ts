import { clamp, heading, type Vector } from '../../src-shared/maths';
import { type Settings, torchPropKey } from '../../src-shared/settings';
import { HEAD_BONE } from '../bridge/beams';
import { readLungSeconds, SUPPLIED_LUNG_SECONDS } from '../bridge/lungs';
import { isInGame } from '../bridge/models';
import { elapsedMs, now, wait } from '../bridge/time';
import type { LungMode } from '../rules/breath';
import { probeFromAbove, probeSurface } from '../senses/surface';
import { WaterSensor } from '../senses/water';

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
  const named = [
    ...(['maskProp', torch, 'tankProp'] as const).map((key) => [settings[key], key] as const),
    ...Object.entries(settings.tanks).flatMap(([name, kind]) =>
      (['prop', 'maskProp', 'torchProp'] as const).map((key) => [kind[key], `tanks.${name}.${key}`] as const),
    ),
  ];
  const settingOf = new Map(named.reverse().flatMap(([prop, key]) => (prop ? [[prop.model, `${key}.model`]] : [])));
  return [...settingOf].map(([model, setting]) => checkModel(model, setting));
}

function checkBeam(ped: number, settings: Settings): string {
  if (IsPedSwimming(ped) || GetVehiclePedIsIn(ped, false)) return 'SKIP beam: run this again while standing on land.';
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
  const surfaceZ = probeSurface(position) ?? probeFromAbove(position, Math.max(0, position[2]));
  return surfaceZ === null
    ? 'FAIL water: the game gives no surface here, so depth is a guess. If it reads wrong, set "depthDecay": false.'
    : `OK water: the surface is at z = ${surfaceZ.toFixed(1)}, so you are ${(surfaceZ - position[2]).toFixed(1)} m deep.`;
}

/** Each sign of a head under water, for an owner who sits in a sunken car. */
async function checkSignals(): Promise<string> {
  const sensor = new WaterSensor();
  let isTimerFalling = false;
  // Several looks, because the gear fills the lungs once a second.
  for (let look = 0; look < 4; look++) {
    await wait(150);
    sensor.sense(now());
    isTimerFalling ||= sensor.signals?.isLungTimerFalling === true;
  }
  const submerged = sensor.sense(now()).depthMeters !== null;
  const { signals } = sensor;
  if (!signals) return 'INFO signals: swimming under water, so you count as submerged. Run this in a sunken car too.';
  const yesNo = (is: boolean): string => (is ? 'yes' : 'no');
  return (
    `INFO signals: swimming under water no, ped level ${signals.pedLevel.toFixed(2)}, ` +
    `vehicle level ${signals.vehicleLevel.toFixed(2)}, head depth ${signals.headDepthMeters?.toFixed(1) ?? 'none'}, ` +
    `lung timer falling ${yesNo(isTimerFalling)}, submarine ${yesNo(signals.isSealedIn)}. ` +
    `You count as ${submerged ? 'submerged' : 'not submerged'}.`
  );
}

/** It only reads: the lungs of a player without gear are never touched. */
function checkLungs(mode: LungMode): string {
  const seconds = Math.round(readLungSeconds());
  return mode === 'supplied'
    ? `INFO lungs: the game counts ${seconds} s of the ${SUPPLIED_LUNG_SECONDS} asked for. Drowning is off while the tank pays.`
    : `SKIP lungs: run this again under water with gear on. The game counts ${seconds} s of breath now.`;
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
export function checkGame(settings: Settings, mode: LungMode): Promise<string[]> {
  const ped = PlayerPedId();
  return Promise.all([
    ...checkModels(settings),
    checkBeam(ped, settings),
    checkWater(ped),
    checkSignals(),
    checkLungs(mode),
    checkHudHidden(settings),
  ]);
}
