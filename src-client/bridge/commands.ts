import { forGame } from './markup';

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
