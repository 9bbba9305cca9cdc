import { decodeLink } from '@lexicade/engine-core/link'
import type { Shell } from '@lexicade/ui-kit/context'
import { clearFragment } from '@lexicade/ui-kit/links'
import { challengeLink } from './challenge.ts'
import type { Shelf } from './shelf.ts'

export const DAILY_FRAGMENT = '#daily'

/** Opens the game that an address's fragment asks for, if it asks for one. */
export async function followLink(
  fragment: string,
  shelf: Shelf,
  { today, dialogs }: Pick<Shell, 'today' | 'dialogs'>,
): Promise<void> {
  const challenge = await decodeLink(challengeLink, fragment)
  if (challenge) shelf.openChallenge(challenge)
  else if (fragment === DAILY_FRAGMENT) shelf.openDaily(today.peek())
  else return
  dialogs.closeAll()
  clearFragment()
}
