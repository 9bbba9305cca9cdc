import { decodeLink } from '@lexicade/engine-core/link'
import { persistOnceWritten } from '@lexicade/ui-kit/persistence'
import { startShell } from '@lexicade/ui-kit/shell'
import { puzzleLink } from '@lexicade/word-data/puzzle'
import { draftIn } from '../routes.ts'
import { draftsFormat } from '../save.ts'
import { importDraft, openDrafts } from './drafts.ts'
import { createImporter } from './importing.tsx'
import { MakerPage } from './maker-page.tsx'

void startShell({ site: SITE, top: '../', layout: 'document' }, async (shell) => {
  const drafts = openDrafts(shell.openSave(draftsFormat))
  const writeAddress = (): void => shell.navigation.replace(`#draft=${drafts.openId.peek()}`)
  persistOnceWritten(() => drafts.all.value.length > 0)
  shell.mount(<MakerPage drafts={drafts} importer={createImporter(shell, drafts)} />)
  await shell.followLinks(async (fragment) => {
    const puzzle = await decodeLink(puzzleLink, fragment)
    if (puzzle) importDraft(drafts, puzzle)
    else drafts.open(draftIn(fragment))
    writeAddress()
  })
  drafts.openId.subscribe(writeAddress)
})
