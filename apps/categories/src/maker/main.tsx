import { decodeLink } from '@lexicade/engine-core/link'
import { clearFragment } from '@lexicade/ui-kit/links'
import { startShell } from '@lexicade/ui-kit/shell'
import { puzzleLink } from '../puzzle-link.ts'
import { createDesk } from './desk.ts'
import { draftsFormat } from './drafts.ts'
import { createImporter } from './importing.tsx'
import { MakerPage } from './maker-page.tsx'

void startShell({ site: SITE, top: '../', layout: 'document' }, async (shell) => {
  // Each tab remembers its own draft, through a reload or a test play.
  const desk = createDesk(shell.openSave(draftsFormat), history.state?.draft)
  const rememberDraft = (): void => history.replaceState({ draft: desk.openId.peek() }, '')
  shell.mount(<MakerPage desk={desk} importer={createImporter(shell, desk)} />)
  await shell.followLinks(async (fragment) => {
    const puzzle = await decodeLink(puzzleLink, fragment)
    if (!puzzle) return
    desk.begin(puzzle.groups)
    clearFragment()
    rememberDraft()
  })
  desk.openId.subscribe(rememberDraft)
})
