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
  // A resource that provides this name starts and stops under its own.
  for (const event of ['onServerResourceStart', 'onServerResourceStop']) {
    on(event, () => {
      started = isStarted(resource);
    });
  }
  return () => started;
}

export function startedResources(): string[] {
  const names = Array.from({ length: GetNumResources() }, (_, index) => GetResourceByFindIndex(index));
  return names.filter((name) => name && isStarted(name));
}

/** Every value of one key in a resource's fxmanifest.lua. */
export function readManifest(resource: string, key: string): string[] {
  const length = GetNumResourceMetadata(resource, key);
  return Array.from({ length }, (_, index) => GetResourceMetadata(resource, key, index));
}

/** The running resource that says `provide` for this name. That makes the name look started, but brings no exports. */
export function providerOf(resource: string): string | undefined {
  return startedResources().find((name) => name !== resource && readManifest(name, 'provide').includes(resource));
}

/** Merely reading a missing export throws. */
export function hasExport(resource: string, name: string): boolean {
  try {
    return globalThis.exports[resource]?.[name] !== undefined;
  } catch {
    return false;
  }
}

/** txAdmin's last warning before a scheduled restart. Not onNet: a client must not be able to send it. */
export function onLastMinute(handle: () => void): void {
  on('txAdmin:events:scheduledRestart', (warning?: { secondsRemaining?: number }) => {
    if (warning?.secondsRemaining === 60) handle();
  });
}

/** A restricted command needs the ACE `command.<name>`, and any other grants that ACE to all. The console's id is 0. */
export function addCommand(name: string, restricted: boolean, run: (caller: number, words: string[]) => void): void {
  RegisterCommand(name, run, restricted);
}

export function hasAce(id: number, ace: string): boolean {
  return Boolean(IsPlayerAceAllowed(String(id), ace));
}

/** Fires a local event at once. Returns false if a listener cancelled it. */
export function askListeners(event: string, ...args: unknown[]): boolean {
  emit(event, ...args);
  return !WasEventCanceled();
}
