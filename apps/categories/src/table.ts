import type { Dispose } from '@lexicade/engine-core/listen'
import type { Shell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals'
import { readAddress, writeAddress } from './address.ts'
import type { Puzzle } from './content/puzzle.ts'
import { createPuzzleLibrary, type PuzzleLibrary } from './puzzle-library.ts'
import { createRound, type Round, type Saves } from './round.ts'
import type { Place } from './rules/place.ts'
import { openingPlace } from './rules/route.ts'
import type { GameEvent } from './rules/step.ts'

/** Holds one round at a time, and follows the address. */
export interface Table extends Saves {
  readonly round: ReadonlySignal<Round>
  /** Changes puzzle. If the download fails, the present one stays. */
  open(place: Place): Promise<void>
  /** Hears the events of whichever round is open. */
  onEvent(listener: (event: GameEvent, round: Round) => void): Dispose
}

interface TableOptions {
  shell: Pick<Shell, 'urlOf' | 'today' | 'followLinks'>
  saves: Saves
  /** Whatever else must arrive before this puzzle can be shown. */
  prepare(puzzle: Puzzle): Promise<void>
  onFailure(retry: () => void): void
}

function loadPuzzle(library: PuzzleLibrary, place: Place): Puzzle | Promise<Puzzle> {
  if (place.mode === 'shared') return place.puzzle
  return place.mode === 'daily' ? library.daily(place.date) : library[place.mode](place.number)
}

/** Resolves once the first puzzle has arrived. */
export async function openTable({
  shell,
  saves,
  prepare,
  onFailure,
}: TableOptions): Promise<Table> {
  const { progress } = saves
  const library = createPuzzleLibrary((path) => downloadJson(shell.urlOf(path)))
  const current = signal<Round | undefined>(undefined)
  let wanted: Place | undefined

  async function open(place: Place): Promise<void> {
    wanted = place
    try {
      const puzzle = await loadPuzzle(library, place)
      await prepare(puzzle)
      if (wanted !== place) return
      writeAddress(place, shell.today.peek())
      current.value = createRound(place, puzzle, saves)
    } catch (error) {
      if (!current.peek()) throw error
      if (wanted === place) onFailure(() => void open(place))
    }
  }

  await shell.followLinks(async (fragment) => {
    const place = await readAddress(fragment, progress.state.peek(), shell.today.peek())
    if (place) await open(place)
  })
  while (!current.peek()) await open(openingPlace(progress.state.peek(), shell.today.peek()))
  progress.update((whole) => (whole.hasVisited ? whole : { ...whole, hasVisited: true }))

  const round = computed(() => current.value as Round)
  return {
    ...saves,
    round,
    open,
    onEvent: (listener) =>
      effect(() => {
        const playing = round.value
        return playing.onEvent((event) => listener(event, playing))
      }),
  }
}
