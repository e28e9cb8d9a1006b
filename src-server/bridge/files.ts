export function readResourceFile(path: string): string | null {
  return LoadResourceFile(GetCurrentResourceName(), path) ?? null;
}
