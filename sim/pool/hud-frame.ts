import type { Player } from '../player';
import type { Pool } from './pool';

/** A HUD that never speaks must not stop the pool for good. */
const LONGEST_LOAD_MS = 10_000;

/** Shows the built HUD as the player's NUI frame, inside `holder`. Returns the way to take it back. */
export function attachHud(player: Player, { host, kit }: Pool, holder: HTMLElement): () => void {
  const { page, world } = player;
  let frame: HTMLIFrameElement | undefined;
  let loaded = (): void => {};

  async function answer(url: string, request: RequestInit): Promise<Response> {
    loaded();
    const name = url.replace(`https://${world.resourceName}/`, '');
    return new Response('{}', { status: page.post(name, JSON.parse(String(request.body))) ? 200 : 404 });
  }

  function load(): void {
    close();
    // Otherwise a fast clock would be far ahead by the time that the page is ready.
    host.waitFor(
      new Promise((resolve) => {
        loaded = resolve;
        setTimeout(resolve, LONGEST_LOAD_MS);
      }),
    );
    const created = document.createElement('iframe');
    Object.assign(created, { title: 'HUD', tabIndex: -1, srcdoc: kit.hudPage });
    // After the page's first try, which fails as it can in the game. It tries again.
    created.onload = () =>
      Object.assign(created.contentWindow ?? {}, { fetch: answer, GetParentResourceName: () => world.resourceName });
    holder.append(created);
    frame = created;
  }

  function close(): void {
    frame?.remove();
    loaded();
  }

  function focus(hasInput: boolean): void {
    holder.style.pointerEvents = hasInput ? 'auto' : '';
    if (hasInput) frame?.contentWindow?.focus();
    else window.focus();
  }

  page.real = { load, close, focus, receive: (message) => frame?.contentWindow?.postMessage(message, '*') };
  if (player.runtime && world.servesPage()) page.load();
  return () => {
    // The other diver's page would get this one's keys.
    if (page.hasInput) page.post('close');
    page.real = null;
    close();
  };
}
