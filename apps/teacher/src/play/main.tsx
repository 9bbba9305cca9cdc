import { InputError } from '@lexicade/engine-core/input-error'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { startShell } from '@lexicade/ui-kit/shell'
import { isWordList } from '@lexicade/word-data/material'
import { isMaterialLink } from '@lexicade/word-data/material-link'
import { loadMaterial } from '@lexicade/word-data/open-material'
import { computed } from '@preact/signals'
import { listGames } from '../games/games.ts'
import { GAME_IDS } from '../games/links.ts'
import { keepPage } from './keep-page.ts'
import { NoGames, PlayPage } from './play-page.tsx'
import { arrive, presentPupil, readArrival, sequencesFormat, withNewPupil } from './progress.ts'
import type { Sequence } from './progress.ts'
import { hasWebGl, playsFlat, withFlatGame } from './without-webgl.ts'

const TOP = '../'
const CONFETTI = ['#ff932e', '#ffd34d', '#2a9d8f', '#5aa9f0', '#f0719b']

// An id of its own keeps pupils' saves apart from the teacher's.
const site = { ...SITE, id: 'play', title: 'Lexicade' }

void startShell({ site, layout: 'document', top: TOP }, async (shell) => {
  // Plain HTTP keeps nothing, and storage may be full: the page works without.
  if (!import.meta.env.DEV) shell.ready.then(keepPage).catch(() => {})
  const isFlat = !hasWebGl()
  const save = shell.openSave(sequencesFormat)

  await shell.followLinks(async (fragment) => {
    shell.mount(<NoGames />)
    if (!isMaterialLink(fragment)) return
    const arrival = readArrival(fragment, GAME_IDS, isFlat ? withFlatGame : undefined)
    const material = await loadMaterial(arrival.material)
    const named = arrival.games
      .flatMap((id) => listGames(TOP).filter((game) => game.id === id))
      .filter(({ id }) => isWordList(material) || id === 'wordwalk')
    const games = named.filter(({ id }) => !isFlat || playsFlat(id))
    const leftOut = named.filter((game) => !games.includes(game))
    if (games.length === 0) {
      throw new InputError('This link names no game that can play it. Part of it may be missing.')
    }

    save.update((all) => arrive(all, arrival))
    const options = save.state.peek()[0]?.options
    const isThis = (each: Sequence): boolean => each.id === arrival.id && each.options === options
    const pupil = computed(() => presentPupil(save.state.value.find(isThis)))
    const startAfresh = (): void =>
      save.update((all) => all.map((each) => (isThis(each) ? withNewPupil(each) : each)))
    // Without the name, so that nobody inherits it from the address.
    const link = arrival.material + options
    shell.navigation.replace(link)
    shell.mount(
      <PlayPage {...{ material, games, leftOut, link, pupil }} onNewPupil={startAfresh} />,
    )

    const isComplete = games.every(({ id }) => pupil.peek().done.includes(id))
    if (arrival.finished && isComplete) void shell.ready.then(() => throwConfetti(CONFETTI))
  })
})
