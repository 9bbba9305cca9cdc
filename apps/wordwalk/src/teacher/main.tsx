import './theme.css'
import { startShell } from '@lexicade/ui-kit/shell'
import { signal } from '@preact/signals'
import { catchImports } from './import/catch-imports.ts'
import { ImportDialog } from './import/import-dialog.tsx'
import { createLibrary } from './library.ts'
import { parseRoute } from './route.ts'
import { codesFormat, teacherLessonsFormat } from './saves.ts'
import { TeacherPage } from './teacher-page.tsx'

void startShell({ site: SITE, layout: 'document', top: '../' }, async (shell) => {
  const { dialogs } = shell
  const library = createLibrary(shell.openSave(teacherLessonsFormat), Date.now)
  const codes = shell.openSave(codesFormat)
  const route = signal(parseRoute(''))

  await shell.followLinks((fragment) => {
    dialogs.closeAll()
    route.value = parseRoute(fragment)
  })
  catchImports((source) => {
    dialogs.closeAll()
    dialogs.open(<ImportDialog library={library} source={source} />)
  })
  shell.mount(<TeacherPage library={library} codes={codes} route={route} />)
})
