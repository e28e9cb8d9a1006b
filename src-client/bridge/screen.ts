import { clamp, type Vector } from '../../src-shared/maths';
import { nameBlip } from './game-text';
import { forGame } from './markup';

const EFFECTS_VOLUME_SETTING = 300;
const LOUDEST_SETTING = 10;

export function ownName(): string {
  return GetCurrentResourceName();
}

/** The resource that called the running export. */
export function callerName(): string {
  return GetInvokingResource();
}

export function isStarted(resource: string): boolean {
  return GetResourceState(resource) === 'started';
}

export function sendToPage(message: object): void {
  SendNUIMessage(message);
}

export function onPageReady(handle: () => void): void {
  RegisterNuiCallback('ready', (_data: unknown, answer: (result: unknown) => void) => {
    answer({});
    handle();
  });
}

export function isGameHudHidden(): boolean {
  return Boolean(IsHudHidden());
}

export function showGameHud(isShown: boolean): void {
  DisplayHud(isShown);
}

export function isCovered(followsGameHud: boolean): boolean {
  return Boolean(IsPauseMenuActive()) || (followsGameHud && isGameHudHidden());
}

/** From 0 to 1. FiveM's own unmute sets it above the slider's end. */
export function readEffectsVolume(): number {
  return clamp(GetProfileSetting(EFFECTS_VOLUME_SETTING) / LOUDEST_SETTING, 0, 1);
}

export function readPreference(key: string): boolean {
  return GetResourceKvpString(key) === 'true';
}

export function keepPreference(key: string, value: boolean): void {
  SetResourceKvp(key, String(value));
}

export function addCommand(command: string, run: (words: string[]) => void): void {
  RegisterCommand(command, (_source: number, words: string[]) => run(words), false);
}

export function bindKey(command: string, label: string, defaultKey: string): void {
  RegisterKeyMapping(command, forGame(label), 'keyboard', defaultKey);
}

/** As the player has bound it. The game names only keys that type something, so any other shows the command. */
export function keyOf(command: string): string {
  const button = GetControlInstructionalButton(0, GetHashKey(command) | 0x80000000, true);
  return button?.startsWith('t_') ? button.slice(2) : `/${command}`;
}

/** Returns the way to remove it. */
export function addBlip(position: Vector, sprite: number, color: number, name: string): () => void {
  const blip = AddBlipForCoord(...position);
  SetBlipSprite(blip, sprite);
  SetBlipColour(blip, color);
  SetBlipAsShortRange(blip, true);
  nameBlip(blip, name);
  return () => RemoveBlip(blip);
}

export function stopAnimation(dict: string, clip: string): void {
  StopAnimTask(PlayerPedId(), dict, clip, 1);
}
