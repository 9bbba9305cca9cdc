import './theme.css'
import { persistOnceWritten } from '@lexicade/ui-kit/persistence'
import type { ImportSource } from '@lexicade/ui-kit/reading'
import { startShell } from '@lexicade/ui-kit/shell'
import { isMaterialLink } from '@lexicade/word-data/material-link'
import { signal } from '@preact/signals'
import { catchImports } from './import/catch-imports.ts'
import { ImportDialog } from './import/import-dialog.tsx'
import { watchGradebook } from './library/classes.ts'
import { keepHostedVersions } from './library/hosted.ts'
import { createLibrary } from './library/library.ts'
import { createOrganiser } from './library/organiser.ts'
import { hrefOf, parseRoute } from './navigation/route.ts'
import { catchResults, isResultLink, openResultLink } from './page/catch-results.tsx'
import { backupsOf, forgetOldCodes, keepWork } from './page/keep-work.ts'
import { TeacherPage } from './page/teacher-page.tsx'
import { createRecords } from './storage/records.ts'

const library = createLibrary(createRecords(new BroadcastChannel('lexicade-teacher')), Date.now)

void startShell({ site: SITE, layout: 'document', transfer: backupsOf(library) }, async (shell) => {
  await keepWork(library, shell)
  await keepHostedVersions(library, shell)
  const organiser = createOrganiser(library)
  const record = {
    library,
    gradebook: watchGradebook(library),
    onDeleted: () => void forgetOldCodes(library),
  }
  const hasWork = (): boolean => library.items.size.value > 0 || library.pupils.size.value > 0
  const backup = { resultCount: library.results.size, isPersistent: persistOnceWritten(hasWork) }
  const route = signal(parseRoute(''))

  function offerImport(source: ImportSource): void {
    shell.dialogs.closeAll()
    shell.dialogs.open(<ImportDialog library={library} source={source} />)
  }

  catchResults(library, shell)
  catchImports(offerImport)
  await shell.followLinks((fragment) => {
    route.value = isResultLink(fragment) ? { screen: 'results' } : parseRoute(fragment)
    if (isResultLink(fragment)) return openResultLink(library, shell, fragment)
    if (!isMaterialLink(fragment)) return
    const link = location.href
    // So that a reload does not offer it again.
    shell.navigation.replace(hrefOf(route.value))
    offerImport(link)
  })
  shell.mount(<TeacherPage {...{ library, organiser, record, backup, route }} />)
})
