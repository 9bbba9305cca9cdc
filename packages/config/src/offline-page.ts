/** The little of a service worker's scope that is used here. */
declare const self: { registration: { scope: string } }

/**
 * Answers a navigation that no worker has the files for, so that offline the player gets a way back
 * and not the browser's error page. Its source is copied into the worker, so it can use nothing from
 * outside itself, and can hold no named function, which a compiler would wrap in a helper.
 */
export async function answerNavigation({ request }: { request: Request }): Promise<Response> {
  const online = await fetch(request).catch(() => undefined)
  if (online) return online

  // A host would add a folder's missing slash, which takes the page to that folder's own worker.
  const url = new URL(request.url)
  if (/\/[^/.]+$/.test(url.pathname)) {
    return Response.redirect(`${url.origin}${url.pathname}/${url.search}`)
  }

  const { scope } = self.registration
  const cacheName = (await caches.keys()).find((name) => name.endsWith(scope))
  const kept = cacheName ? await (await caches.open(cacheName)).keys() : []
  const font = kept.find((file) => /latin-800.*woff2$/.test(file.url))?.url
  const page = `<!doctype html><html lang="en" data-state="error"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Not on this device yet</title>
<link rel="icon" href="data:,"><style>
${font ? `@font-face { font-family: Kept; font-weight: 800; src: url("${font}") }` : ''}
body { margin: 0; background: #fff6e5; color: #23283d; font: 800 17px/1.4 Kept, ui-rounded, system-ui, sans-serif }
main { box-sizing: border-box; display: grid; align-content: center; gap: 14px; max-width: 380px;
  min-height: 100vh; margin: auto; padding: 24px; text-align: center }
svg { margin: auto; padding: 16px; border-radius: 26px; background: #6fd3c2; transform: rotate(-5deg) }
h1, p { margin: 0 } h1 { font-size: 26px; line-height: 1.2 } p { color: #565b72 }
a, button { padding: 11px 0 14px; border: 0; border-radius: 14px; background: #fdeccb; color: inherit;
  box-shadow: inset 0 -3px #14162829; font: inherit; text-decoration: none; cursor: pointer }
a { background: #ffb938 }
</style>
<main><svg width="56" height="56" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2"
stroke-linecap="round" aria-hidden="true"><path d="M7 18a4.5 4.5 0 01-.6-9 6 6 0 0111.5 1.1A4 4 0 0117.5 18zM4 3l17 18"/></svg>
<h1>Not on this device yet</h1>
<p role="alert">There is no connection. Open this page once while you are online, and it will work offline after that.</p>
<a href="${scope}">Back to what works offline</a>
<button onclick="location.reload()">Try again</button></main>`
  return new Response(page, { headers: { 'content-type': 'text/html' } })
}
