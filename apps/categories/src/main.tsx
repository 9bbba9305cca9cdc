import { createPlayer } from '@lexicade/audio/player'
import { startShell } from '@lexicade/ui-kit/shell'
import { announcePlay } from './announcements.ts'
import { soundBank } from './audio/sound-bank.ts'
import { DownloadFailure } from './hud/download-failure.tsx'
import { celebrateEndings } from './hud/endings.ts'
import { mountHud } from './hud/hud.tsx'
import { tellOfNewDailies } from './hud/new-dailies.ts'
import { listenForInput } from './input.ts'
import { draftsFormat } from './maker/drafts.ts'
import { optionsFormat, progressFormat } from './save.ts'
import { playSounds } from './sounds.ts'
import { summarise } from './summary.ts'
import { openTable } from './table.ts'
import { createTypeface } from './view/typeface.ts'

void startShell({ site: SITE, audio: createPlayer(soundBank) }, async (shell) => {
  const progress = shell.openSave(progressFormat)
  const options = shell.openSave(optionsFormat)
  // Opened only so that the maker's drafts travel with the rest of the progress.
  shell.openSave(draftsFormat)
  const typeface = createTypeface()

  // The scene is a file of its own, so that the puzzle downloads while three is still arriving.
  const [{ showScene }, table] = await Promise.all([
    import('./view/scene.ts'),
    openTable({
      shell,
      saves: { progress, options },
      prepare: ({ groups }) =>
        typeface.prepare(groups.flatMap(({ title, words }) => [title, ...words]).join(' ')),
      onFailure: (retry) => shell.dialogs.open(<DownloadFailure retry={retry} />),
    }),
  ])
  const areas = await mountHud(shell, table)
  const scene = showScene({ shell, table, areas, typeface })
  listenForInput({ ...scene, dispatch: (action) => table.round.peek().dispatch(action) })

  playSounds(shell.audio, table)
  announcePlay(shell.messages.announce, table)
  celebrateEndings(shell, table)
  tellOfNewDailies(shell, table)
  shell.publishSummary(() => summarise(progress.state.value))
})
