/** To the chat, and to the F8 console, from which lines can be copied. */
export function print(lines: string[]): void {
  for (const line of lines) {
    console.log(line);
    emit('chat:addMessage', { args: ['divegear', line] });
  }
}
