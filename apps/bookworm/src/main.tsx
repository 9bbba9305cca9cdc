import { createPlayer } from '@lexicade/audio/player'
import { createSession } from '@lexicade/engine-core/session'
import { loadLettering } from '@lexicade/ui-kit/lettering'
import { startShell } from '@lexicade/ui-kit/shell'
import dictionaryUrl from '@lexicade/word-data/data/english-v1.dawg?url'
import { loadDictionary } from '@lexicade/word-data/dictionary'
import { announcePlay } from './announcements.ts'
import { soundBank } from './audio/sound-bank.ts'
import { mountHud } from './hud/hud.tsx'
import { followLink } from './links.ts'
import { createRules } from './rules/rules.ts'
import { progressFormat } from './save.ts'
import { createShelf } from './shelf.ts'
import { playSounds } from './sounds.ts'
import { createSpeller } from './speller.ts'
import { summarise } from './summary.ts'
import { showScene } from './view/scene.ts'

void startShell({ site: SITE, audio: createPlayer(soundBank) }, async (shell) => {
  const [dictionary] = await Promise.all([loadDictionary(dictionaryUrl), loadLettering()])
  const save = shell.openSave(progressFormat)
  const shelf = createShelf(save, dictionary, () => `${Date.now()}:${Math.random()}`)
  const session = createSession(createRules(dictionary), shelf.current)
  const speller = createSpeller(session, dictionary)

  playSounds(shell.audio, session, speller)
  announcePlay(shell.messages.announce, session, speller)
  shell.publishSummary(() => summarise(save.state.value))
  await shell.followLinks((fragment) => followLink(fragment, shelf, shell))

  const layout = await mountHud(shell, { dictionary, shelf, session, speller })
  showScene(shell, { session, speller, layout })
})
