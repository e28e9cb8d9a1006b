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
