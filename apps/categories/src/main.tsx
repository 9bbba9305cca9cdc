import { createPlayer } from '@lexicade/audio/player'
import { summariseDailies } from '@lexicade/engine-core/summary'
import { startShell } from '@lexicade/ui-kit/shell'
import { announcementFor, describeBoard } from './announcements.ts'
import { soundBank } from './audio/sound-bank.ts'
import { LEVEL_COUNT } from './content/schedule.ts'
import { DownloadFailure } from './hud/download-failure.tsx'
import { celebrateEndings } from './hud/endings.ts'
import { mountHud } from './hud/hud.tsx'
import { listenForInput } from './input.ts'
import { draftsFormat } from './maker/drafts.ts'
import { isDailyDone } from './rules/route.ts'
import { optionsFormat, progressFormat } from './save.ts'
import { playSound } from './sounds.ts'
import { openTable } from './table.ts'
import { createTypeface } from './view/typeface.ts'

void startShell({ site: SITE, audio: createPlayer(soundBank) }, async (shell) => {
  const { messages, dialogs, today } = shell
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
      onFailure: (retry) => dialogs.open(<DownloadFailure retry={retry} />),
    }),
  ])
  const areas = await mountHud(shell, table)
  const scene = showScene({ shell, table, areas, typeface })
  listenForInput({ ...scene, dispatch: (action) => table.round.peek().dispatch(action) })

  table.round.subscribe((round) => messages.announce(describeBoard(round)))
  table.onEvent((event, round) => {
    playSound(shell.audio, event, round.state.peek())
    const announcement = announcementFor(event, round, options.state.peek())
    if (announcement) messages.announce(announcement)
  })
  celebrateEndings(shell, table)

  const arrivedOn = today.peek()
  today.subscribe((date) => {
    const isNew = date > arrivedOn && !isDailyDone(progress.state.peek(), date)
    if (isNew) messages.toast('A new daily puzzle is ready')
  })
  shell.publishSummary(() => {
    const { levels, dailies } = progress.state.value
    const played = Object.keys(levels).length
    return {
      resume: played > 0 ? `${played} of ${LEVEL_COUNT} levels` : undefined,
      daily: summariseDailies(Object.keys(dailies)),
    }
  })
})
