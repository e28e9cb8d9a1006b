import { netName, type ToClient, type ToServer } from '../../src-shared/protocol';

export function send<M extends keyof ToServer>(message: M, data: ToServer[M]): void {
  emitNet(netName(message), data);
}

export function receive<M extends keyof ToClient>(message: M, handle: (data: ToClient[M]) => void): void {
  onNet(netName(message), handle);
}
