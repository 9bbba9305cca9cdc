const CACHE_PREFIX = `lexicade-play-${new URL('./', location.href)} `
/** The script is named after its content, so each version of the page has a cache of its own. */
const CACHE_NAME = CACHE_PREFIX + import.meta.url

/**
 * Keeps this page for a pupil whose connection drops between two games. It stores just the files
 * that the page loads, where the site's own worker would download all the teacher's tools.
 */
export async function keepPage(): Promise<void> {
  const cache = await caches.open(CACHE_NAME)
  const seen = new Set<string>()

  function keep(url: string): void {
    if (seen.has(url)) return
    seen.add(url)
    // From the browser's own cache, so that nothing is downloaded twice.
    cache.add(new Request(url, { cache: 'force-cache' })).catch(() => {})
  }

  keep(location.origin + location.pathname)
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel=icon]')) keep(href)
  const loads = new PerformanceObserver((list) =>
    list.getEntries().forEach(({ name }) => keep(name)),
  )
  loads.observe({ type: 'resource', buffered: true })

  await navigator.serviceWorker.register('sw.js')
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name)
  }
}
