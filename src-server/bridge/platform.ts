export function ownName(): string {
  return GetCurrentResourceName();
}

export function readResourceFile(path: string): string | null {
  return LoadResourceFile(ownName(), path) ?? null;
}

/** The resource that called the running export. */
export function callerName(): string {
  return GetInvokingResource();
}

export function isStarted(resource: string): boolean {
  return GetResourceState(resource) === 'started';
}

export function isInstalled(resource: string): boolean {
  return GetResourceState(resource) !== 'missing';
}

/** Like `isStarted`, without a native call each time. */
export function trackStarted(resource: string): () => boolean {
  let started = isStarted(resource);
  on('onResourceStart', (name: string) => {
    started ||= name === resource;
  });
  on('onResourceStop', (name: string) => {
    started &&= name !== resource;
  });
  return () => started;
}

/** txAdmin's last warning before a scheduled restart. Not onNet: a client must not be able to send it. */
export function onLastMinute(handle: () => void): void {
  on('txAdmin:events:scheduledRestart', (warning?: { secondsRemaining?: number }) => {
    if (warning?.secondsRemaining === 60) handle();
  });
}

/** A restricted command needs the ACE `command.<name>`. The console's id is 0. */
export function addCommand(name: string, restricted: boolean, run: (caller: number, words: string[]) => void): void {
  RegisterCommand(name, run, restricted);
}

/** Fires a local event at once. Returns false if a listener cancelled it. */
export function askListeners(event: string, ...args: unknown[]): boolean {
  emit(event, ...args);
  return !WasEventCanceled();
}
