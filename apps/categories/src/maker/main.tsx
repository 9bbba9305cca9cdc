import { decodeLink } from '@lexicade/engine-core/link'
import { clearFragment } from '@lexicade/ui-kit/links'
import { persistOnceWritten } from '@lexicade/ui-kit/persistence'
import { startShell } from '@lexicade/ui-kit/shell'
import { puzzleLink } from '../puzzle-link.ts'
import { draftsFormat } from './drafts.ts'
import { createImporter } from './importing.tsx'
import { MakerPage } from './maker-page.tsx'
import { createWorkshop } from './workshop.ts'

void startShell({ site: SITE, top: '../', layout: 'document' }, async (shell) => {
  const drafts = shell.openSave(draftsFormat)
  persistOnceWritten(() => drafts.state.value.length > 0)
  // Each tab remembers its own draft, through a reload or a test play.
  const workshop = createWorkshop(drafts, history.state?.draft)
  const rememberDraft = (): void => history.replaceState({ draft: workshop.openId.peek() }, '')
  shell.mount(<MakerPage workshop={workshop} importer={createImporter(shell, workshop)} />)
  await shell.followLinks(async (fragment) => {
    const puzzle = await decodeLink(puzzleLink, fragment)
    if (!puzzle) return
    workshop.begin(puzzle.groups)
    clearFragment()
    rememberDraft()
  })
  workshop.openId.subscribe(rememberDraft)
})
