// The service worker behind "Keep for offline use". The network comes first, so whoever is online
// always gets the site as it is now, and the copy stays one whole version.

interface FetchEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

const site = new URL('.', location.href);

async function fromCopy({ url }: Request): Promise<Response> {
  const cache = await caches.open(`looplab:${site.pathname}`);
  const copy = await cache.match(url.replace(/[?#].*/s, '').replace(/\/$/, '/index.html'));
  // A new response, because a browser refuses to open a page from one that was redirected.
  return copy ? new Response(copy.body, copy) : Response.error();
}

addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  if (request.method !== 'GET' || !request.url.startsWith(site.href)) return;
  (event as FetchEvent).respondWith(fetch(request).catch(() => fromCopy(request)));
});

export {};
