import { clamp, heading, type Vector } from '../../src-shared/maths';
import { type Settings, torchPropKey } from '../../src-shared/settings';
import { readLungSeconds, readSwitches } from '../bridge/lungs';
import { isInGame, loadsWithin } from '../bridge/models';
import { forwardOf, headPointOf, ownPed, positionOf } from '../bridge/players';
import { isGameHudHidden, showGameHud } from '../bridge/screen';
import { now, wait } from '../bridge/time';
import { vehicleOf } from '../bridge/vehicle';
import { isSwimming, isSwimmingUnderWater } from '../bridge/water';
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
  const loaded = await loadsWithin(model, LOAD_DEADLINE_MS);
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
  if (isSwimming(ped) || vehicleOf(ped)) return 'SKIP beam: run this again while standing on land.';
  const forward = forwardOf(ped);
  const head = headPointOf(ped);
  const degreesOff = (axis: Vector): number => {
    const direction = heading(head, headPointOf(ped, axis)) ?? [0, 0, 0];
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
  if (!isSwimmingUnderWater(ped)) return 'SKIP water: run this again under water, as deep as your players go.';
  const position = positionOf(ped);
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
    const { signals } = sensor.sense(now());
    isTimerFalling ||= signals?.isLungTimerFalling === true;
  }
  const { signals, depthMeters } = sensor.sense(now());
  const submerged = depthMeters !== null;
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
function checkLungs(ped: number, mode: LungMode): string {
  const counted = `The game counts ${Math.round(readLungSeconds())} s of breath now.`;
  if (mode !== 'supplied') return `SKIP lungs: run this again under water with gear on. ${counted}`;
  return readSwitches(ped).inWater
    ? `FAIL lungs: another script switches drowning back on. Lower "gearWatchdogIntervalMs". ${counted}`
    : `OK lungs: drowning is off while the tank has oxygen. ${counted}`;
}

async function checkHudHidden(settings: Settings): Promise<string> {
  const mend = 'Set "hudFollowGameHud": false.';
  if (!settings.hudFollowGameHud) return 'SKIP IsHudHidden: "hudFollowGameHud" is off.';
  if (isGameHudHidden()) return `FAIL IsHudHidden is already set, so the gauge would never show. ${mend}`;
  showGameHud(false);
  await wait(100);
  const follows = isGameHudHidden();
  showGameHud(true);
  return follows
    ? 'OK IsHudHidden follows DisplayHud.'
    : `FAIL IsHudHidden does not follow DisplayHud, so following it does nothing. ${mend}`;
}

/** Tests in the game what no simulator can know. Each failure names the setting that mends it. */
export function checkGame(settings: Settings, mode: LungMode): Promise<string[]> {
  const ped = ownPed();
  return Promise.all([
    ...checkModels(settings),
    checkBeam(ped, settings),
    checkWater(ped),
    checkSignals(),
    checkLungs(ped, mode),
    checkHudHidden(settings),
  ]);
}
