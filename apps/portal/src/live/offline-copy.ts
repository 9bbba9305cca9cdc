// A site's offline copy is made by its own service worker, which any page on its origin may start.

const POLL_MS = 200

/** By path, the bytes of each file in a site's offline copy. */
export type Sizes = Readonly<Record<string, number>>

export async function isKept(url: string): Promise<boolean> {
  // Until it has a worker of its own, a game falls within the portal's scope.
  const registration = await navigator.serviceWorker.getRegistration(url)
  return registration?.scope === url && registration.active !== null
}

/** They only drive the progress bar, so a site that does not state them counts for nothing. */
export function fetchSizes(url: string): Promise<Sizes> {
  return fetch(`${url}offline.json`)
    .then((response): Promise<Sizes> => response.json())
    .catch(() => ({}))
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0)

async function bytesStored(url: string, sizes: Sizes): Promise<number> {
  // Workbox ends the name of a worker's cache with its scope.
  const name = (await caches.keys()).find((each) => each.endsWith(`-${url}`))
  const files = name ? await (await caches.open(name)).keys() : []
  return sum(files.map((file) => sizes[file.url.slice(url.length).replace(/\?.*/, '')] ?? 0))
}

/** Resolves to whether the site is now kept. */
export async function keepSite(
  url: string,
  sizes: Sizes,
  onProgress: (bytes: number) => void,
): Promise<boolean> {
  try {
    const registration = await navigator.serviceWorker.register(`${url}sw.js`)
    while (!registration.active && (registration.installing ?? registration.waiting)) {
      onProgress(await bytesStored(url, sizes))
      await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    }
    return registration.active !== null
  } catch {
    return false
  }
}
