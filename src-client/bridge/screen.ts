import type { PageCall } from '../../src-shared/hud';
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

export function onPageCall(name: PageCall, handle: (data: unknown) => void): void {
  RegisterNuiCallback(name, (data: unknown, answer: (result: unknown) => void) => {
    answer({});
    handle(data);
  });
}

/** While the page has them, the game gets neither keyboard nor mouse. */
export function givePageInput(isGiven: boolean): void {
  SetNuiFocus(isGiven, isGiven);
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

/** From the player's own computer. Null if there is none, or it is no JSON. */
export function readPreference(key: string): unknown {
  try {
    return JSON.parse(GetResourceKvpString(key));
  } catch {
    return null;
  }
}

export function keepPreference(key: string, value: unknown): void {
  SetResourceKvp(key, JSON.stringify(value));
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
