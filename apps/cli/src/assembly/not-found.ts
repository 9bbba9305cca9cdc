import { dataUrlOf } from '../config/picture.ts'
import type { Brand } from '../config/read-config.ts'
import { findFont, plainPage } from './plain-page.ts'
import type { Files } from './site.ts'

export const NOT_FOUND_FILE = '404.html'

/**
 * A host shows this page at any depth, and the sites may sit below any path, so it looks for the
 * folder that holds it. It also forgives capitals in a short address.
 */
const FIND_HOME = `
addEventListener('DOMContentLoaded', async () => {
  const lowered = location.pathname.replace(/\\/go\\/[^/]*\\/?$/i, (end) => end.toLowerCase())
  if (lowered !== location.pathname) return location.replace(location.origin + lowered)
  let folder = location.origin
  for (const name of location.pathname.split('/').slice(0, -1)) {
    folder += name + '/'
    const response = await fetch(folder + '${NOT_FOUND_FILE}')
    if (response.ok && (await response.text()).includes('id="way-home"')) {
      return void (document.getElementById('way-home').href = folder)
    }
  }
})`

/**
 * It needs no other file, so it holds the typeface of `home`, the site at the top. `isAtRoot` says
 * that the way home is known to be `/`.
 */
export function notFoundPage(home: Files, brand?: Brand, isAtRoot = false): string {
  const bytes = home.get(findFont(home.keys(), 800) ?? '')
  return plainPage({
    title: 'Page not found',
    brand,
    fonts: bytes && { 800: dataUrlOf({ type: 'font/woff2', bytes }) },
    script: isAtRoot ? '' : FIND_HOME,
    body: `
<div class="tiles" aria-hidden="true"><span>4</span><span>0</span><span>4</span></div>
<h1>There is no such page</h1>
<p>Check how the address is spelled.</p>
<a class="button-primary" id="way-home" href="/">Go to the home page</a>`,
  })
}
