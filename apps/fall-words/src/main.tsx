import { createPlayer } from '@lexicade/audio/player'
import type { Shell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { startShell } from '@lexicade/ui-kit/shell'
import { signal } from '@preact/signals'
import { Font, type FontData } from 'three/addons/loaders/FontLoader.js'
import typefaceUrl from 'typeface:letters'
import { announcementOf, REFUSALS } from './announcements.ts'
import { soundBank, type Cue } from './audio/sound-bank.ts'
import { LEVELS } from './content/levels.ts'
import { celebrateWins, createScreens } from './hud/screens.tsx'
import { listenToInput } from './input.ts'
import { createGame, type Game } from './play/game.ts'
import type { Engine } from './play/round.ts'
import { createLateDictionary } from './play/word-list.ts'
import { openSaves } from './save.ts'
import { soundOf } from './sounds.ts'
import type { PageBox } from './view/camera.ts'
import { startView } from './view/view.ts'

const dictionary = createLateDictionary()
const engine = signal<Engine | undefined>(undefined)

async function loadEngine(): Promise<void> {
  engine.value = await import('./sim/replay.ts')
}

function giveFeedback(game: Game, { audio, messages }: Shell<Cue>): void {
  game.onEvent((event) => {
    const round = game.round.peek()
    const sound = soundOf(event, round.simulation.peek())
    const announcement = announcementOf(event, round)
    if (sound) audio.play(...sound)
    if (announcement) messages.announce(announcement)
    if (event.type === 'refused') messages.toast(REFUSALS[event.reason])
  })
}

async function setUp(shell: Shell<Cue>): Promise<void> {
  const { stageElement: container, quality, reducedMotion } = shell
  const font = new Font(await downloadJson<FontData>(typefaceUrl))
  const saves = openSaves(shell.openSave)
  const game = createGame({ levels: LEVELS, engine, dictionary: dictionary.words, ...saves })
  const page = signal<PageBox>(container.getBoundingClientRect())
  const screens = createScreens(shell, { game, saves, dictionary, page })

  giveFeedback(game, shell)
  celebrateWins({ game, screens }, shell.dialogs)
  listenToInput(game, container, page)
  shell.publishSummary(() => {
    const index = LEVELS.findIndex(({ id }) => id === saves.desk.state.value.levelId)
    return index < 0 ? {} : { resume: `Level ${index + 1}` }
  })
  screens.showPlay()
  await shell.followLinks(screens.follow)
  // An attempt that was under way cannot be shown without playing it again.
  if (game.round.peek().attempt.peek().drops.length > 0) await loadEngine()
  startView({ container, quality, reducedMotion, game, font, page })
}

void startShell({ site: SITE, audio: createPlayer(soundBank) }, setUp).then(async () => {
  await loadEngine()
  addEventListener('online', dictionary.load)
  await dictionary.load()
})
