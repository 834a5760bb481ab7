import { InputError } from '../../../text/input-error.ts';
import { MANIFEST } from '../../manifest.ts';
import { download, downloadJson, SITE, urlOf } from '../root.ts';

/**
 * Copies the whole site into the browser, for offline-worker.ts to serve. Only when asked: a service
 * worker outlives its site, and on localhost the next program on that port would inherit it.
 */
export async function keepOffline(): Promise<string[]> {
  if (!('serviceWorker' in navigator)) {
    throw new InputError(
      'This browser keeps no copy of a site unless its address starts with https.',
    );
  }
  const { files } = await downloadJson<{ files: string[] }>(MANIFEST);
  const cache = await caches.open(`looplab:${SITE.pathname}`);
  const waiting = files.filter((path) => !path.startsWith('.'));
  const copy = async (): Promise<void> => {
    for (let path = waiting.pop(); path; path = waiting.pop())
      await cache.put(urlOf(path), await download(path));
  };
  await Promise.all([copy(), copy(), copy(), copy()]);

  const current = new Set(files.map(urlOf));
  for (const request of await cache.keys())
    if (!current.has(request.url)) await cache.delete(request);
  await navigator.serviceWorker.register(urlOf('offline-worker.js'));
  await navigator.serviceWorker.ready;
  return ['The whole course is kept in this browser, and now opens with no network.'];
}
