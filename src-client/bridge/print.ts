import { escapeColors } from '../../src-shared/texts';
import { forChat } from './markup';

/** To the chat, and to the F8 console, from which lines can be copied. */
export function print(lines: string[]): void {
  for (const line of lines) {
    console.log(escapeColors(line));
    emit('chat:addMessage', { args: ['divegear', forChat(line)] });
  }
}
