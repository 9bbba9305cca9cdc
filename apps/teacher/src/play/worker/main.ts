/** The little of a service worker's event that is used here. */
interface RequestEvent extends Event {
  request: Request
  respondWith(answer: Promise<Response>): void
}

/** The network comes first, so that the page is never out of date. `keepPage` fills the cache. */
async function answerRequest(request: Request): Promise<Response> {
  const online = await fetch(request).catch(() => undefined)
  return online ?? (await caches.match(request, { ignoreSearch: true })) ?? Response.error()
}

addEventListener('fetch', (event) => {
  const asked = event as RequestEvent
  asked.respondWith(answerRequest(asked.request))
})
