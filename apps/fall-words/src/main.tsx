import { createPlayer } from '@lexicade/audio/player'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { persistOnceWritten } from '@lexicade/ui-kit/persistence'
import { startShell } from '@lexicade/ui-kit/shell'
import { signal } from '@preact/signals'
import { Font, type FontData } from 'three/addons/loaders/FontLoader.js'
import typefaceUrl from 'typeface:letters'
import { announcePlay } from './announcements.ts'
import { soundBank } from './audio/sound-bank.ts'
import { LEVELS } from './content/levels.ts'
import { celebrateWins } from './hud/celebration.ts'
import { createScreens } from './hud/screens.tsx'
import { listenToInput } from './input.ts'
import { createGame } from './play/game.ts'
import { createLateDictionary } from './play/word-list.ts'
import { openSaves } from './save.ts'
import { playSounds } from './sounds.ts'
import { summarise } from './summary.ts'
import type { PageBox } from './view/camera.ts'
import { startView } from './view/view.ts'

void startShell({ site: SITE, audio: createPlayer(soundBank) }, async (shell) => {
  const { stageElement: container, quality, reducedMotion } = shell
  const font = new Font(await downloadJson<FontData>(typefaceUrl))
  const saves = openSaves(shell.openSave)
  const dictionary = createLateDictionary()
  const game = createGame({ levels: LEVELS, dictionary: dictionary.words, ...saves })
  const page = signal<PageBox>(container.getBoundingClientRect())
  const screens = createScreens(shell, { game, saves, dictionary, page })

  playSounds(shell.audio, game)
  announcePlay(shell.messages, game)
  celebrateWins({ game, screens }, shell.dialogs)
  listenToInput(game, container, page)
  shell.publishSummary(() => summarise(saves.desk.state.value))
  persistOnceWritten(() => saves.drafts.state.value.length > 0)
  screens.showPlay()
  await shell.followLinks(screens.follow)
  startView({ container, quality, reducedMotion, game, font, page })

  void shell.ready.then(dictionary.load)
  addEventListener('online', dictionary.load)
})
