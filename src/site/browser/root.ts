/** The site's own address. Every script is in its `assets` folder. */
export const SITE = new URL('..', import.meta.url);

export function urlOf(path: string): string {
  return new URL(path.split('/').map(encodeURIComponent).join('/'), SITE).href;
}

/** One of the site's files. */
export async function download(path: string): Promise<Response> {
  const response = await fetch(urlOf(path)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`${path} could not be loaded`);
}

export async function downloadJson<T>(path: string): Promise<T> {
  return (await download(path)).json();
}
