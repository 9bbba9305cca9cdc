import { InputError } from '@lexicade/engine-core/input-error'
import type { Shell } from './context.ts'
import type { Dialogs } from './dialogs.ts'
import { tryOrExplain } from './explain.tsx'
import { createNavigation } from './navigation.ts'

/** Takes the fragment out of the address, so that a reload does not follow it again. */
export function clearFragment(): void {
  history.replaceState(history.state, '', location.pathname + location.search)
}

/** A host of zips, such as itch.io, serves no page at a folder's address. */
export const withIndex = (url: string): string =>
  'zip' in document.documentElement.dataset ? url.replace(/\/(?=#|$)/, '/index.html') : url

export function createLinkFollower(
  dialogs: Dialogs,
  navigation = createNavigation(dialogs),
): Shell['followLinks'] {
  return (follow) => {
    async function followOrClear(fragment: string): Promise<void> {
      try {
        await follow(fragment)
      } catch (error) {
        if (error instanceof InputError && location.hash === fragment) clearFragment()
        throw error
      }
    }
    return new Promise((resolve) => {
      navigation.follow((fragment) =>
        resolve(tryOrExplain(dialogs, () => followOrClear(fragment), 'This link did not open')),
      )
    })
  }
}
