import './theme.css'
import { persistOnceWritten } from '@lexicade/ui-kit/persistence'
import { startShell } from '@lexicade/ui-kit/shell'
import { signal } from '@preact/signals'
import { catchImports } from './import/catch-imports.ts'
import { ImportDialog } from './import/import-dialog.tsx'
import { createLibrary } from './library.ts'
import { createCodeBox } from './results/code-box.ts'
import { parseRoute } from './route.ts'
import {
  clearedCodesFormat,
  codesFormat,
  lastBackupFormat,
  markedLessonsFormat,
  teacherLessonsFormat,
} from './saves.ts'
import { TeacherPage } from './teacher-page.tsx'

const transfer = {
  title: 'Move my lessons and results',
  about: 'A backup holds your lessons and results, and no game’s progress.',
  noun: 'backup',
}

void startShell(
  { site: { ...SITE, id: 'wordwalk' }, layout: 'document', transfer },
  async (shell) => {
    const { dialogs, openSave } = shell
    const library = createLibrary(
      openSave(teacherLessonsFormat),
      openSave(markedLessonsFormat),
      Date.now,
    )
    const codes = createCodeBox(library, openSave(codesFormat), openSave(clearedCodesFormat))
    const backup = {
      resultCount: codes.resultCount,
      lastBackup: openSave(lastBackupFormat),
      isPersistent: persistOnceWritten(
        () => library.mine.value.length > 0 || codes.text.value !== '',
      ),
    }
    const route = signal(parseRoute(''))

    await shell.followLinks((fragment) => {
      const next = parseRoute(fragment)
      if (next.screen === 'edit') library.drafts.open(next.id)
      route.value = next
    })
    catchImports((source) => {
      dialogs.closeAll()
      dialogs.open(<ImportDialog library={library} source={source} />)
    })
    shell.mount(<TeacherPage library={library} codes={codes} backup={backup} route={route} />)
  },
)
