import type { PageCall } from '../../src-shared/hud';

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
