import type { Motion } from '@lexicade/engine-core/motion'
import type { Stage } from '@lexicade/engine-core/stage'
import { computed, effect, type ReadonlySignal } from '@preact/signals'
import { watchStanding, type Saves } from '../../play/library/standing.ts'
import { findsBetween } from '../../rules/library/books.ts'
import type { Framing } from '../camera.ts'
import type { Layout } from '../layout.ts'
import type { Particles } from '../particles.ts'
import { OUTFITS } from '../worm/outfits.ts'
import type { Worm } from '../worm/worm.ts'
import { createPlayerCase } from './player-case.ts'

interface Options {
  game: Saves
  stage: Stage
  layout: ReadonlySignal<Layout>
  framing: ReadonlySignal<Framing>
  worm: Worm
  particles: Particles
  motion: Motion
}

/** Adds the player's bookcase to the room and dresses the worm, and keeps both up to date. */
export function showLibrary(options: Options): void {
  const { stage, layout, framing, worm, particles } = options
  const standing = watchStanding(options.game)
  const { books } = standing.peek()
  const bookcase = createPlayerCase(options.motion, books.length)
  bookcase.show(books)
  stage.scene.add(bookcase.root)

  effect(() => {
    bookcase.fit(framing.value, layout.value.shelfBox)
    stage.wake()
  })

  computed(() => standing.value.outfit).subscribe((outfit) => {
    worm.wear(OUTFITS[outfit]())
    stage.wake()
  })

  let shown = standing.peek()
  standing.subscribe((after) => {
    const before = shown
    shown = after
    if (after.outfit !== before.outfit) particles.emit('glitter', worm.mouth(), 16)
    const [find] = findsBetween(before.books, after.books)
    if (!find) return
    bookcase.show(after.books)
    const position = bookcase.present(after.books.indexOf(find.book))
    if (bookcase.root.visible) particles.emit('glitter', position, 10)
    stage.wake()
  })
}
