import { disposeAll } from '@lexicade/engine-core/listen'
import { disposeObject } from '@lexicade/engine-core/modelling'
import { Color, Group } from 'three'
import type { NumberedPage } from '../../content/adventure/books.ts'
import { BOOK_LOOKS } from '../../content/adventure/looks.ts'
import { previewOf } from '../../play/adventure/preview.ts'
import { nextAttack } from '../../rules/adventure/attacks.ts'
import { goalOf } from '../../rules/adventure/goals.ts'
import {
  asPageRound,
  changesIn,
  type Changes,
  type PageRound,
} from '../../rules/adventure/page-state.ts'
import type { Path } from '../../rules/board.ts'
import { createBook } from '../book.ts'
import { xOf } from '../camera.ts'
import { createCard } from '../card.ts'
import type { Dressing, SceneParts } from '../dressing.ts'
import { createBackdrop, drawWeather, fitBackdrop } from './backdrop.ts'
import { CUT_OUTS } from './cut-out-drawings.ts'
import { createDragon, type DragonMood } from './dragon.ts'
import { createPageEffects, drawPreview, middleOf } from './effects.ts'
import { createPageTiles } from './page-tiles.ts'

/** The word strikes first, and then the attack answers it. */
const HIT = { ms: 320, gap: 40 }
const ATTACK = { ms: 340, delay: 720 }
/** With no boss, an attack falls from this far above the board's middle. */
const SKY_Y = 6
const [UNBURNT, BURNT] = [new Color('#ffffff'), new Color('#8a3018')]

function moodOf(page: NumberedPage, state: PageRound): DragonMood {
  if (state.ending) return state.stars ? 'beaten' : 'gloating'
  return nextAttack(page, state.moves)?.inMoves === 1 ? 'ready' : 'waiting'
}

/** The room, the tiles and the boss of one page. */
export function dressPage(page: NumberedPage, parts: SceneParts): Dressing {
  const { host, speller, motion } = parts
  const { id } = page.book
  const look = BOOK_LOOKS[id]
  const backdrop = createBackdrop(look)
  // The dragon takes the place of the right-hand cut-out.
  const drawings = CUT_OUTS[id].slice(0, goalOf(page, 'boss') ? 1 : 2)
  const book = createBook({ cover: look.cover, drawings, light: '#ffffff' }, motion)
  const tiles = createPageTiles(page, parts.tiles)
  const effects = createPageEffects(parts)
  const dragon = goalOf(page, 'boss') && createDragon(id, motion)
  const root = new Group().add(backdrop, book.root, createCard(look.card), tiles.mesh)
  if (dragon) root.add(dragon.root)
  const preview = previewOf(page, host, speller)

  function hitBoss(path: Path): void {
    if (!dragon || path.length === 0) return
    path.forEach((cell, order) =>
      effects.shoot('hit', middleOf(cell), dragon.root.position, {
        ms: HIT.ms,
        delay: order * HIT.gap,
      }),
    )
    motion.after(HIT.ms, dragon.flinch)
  }

  /** The tiles that it changes keep their old look until it lands. */
  const landing = {}
  function showAttack(attack: Changes['attack']): void {
    motion.cancel(landing)
    tiles.disguise(attack?.victims ?? [])
    if (!attack) return
    if (dragon) motion.after(ATTACK.delay - 100, dragon.spit)
    for (const cell of attack.cells) {
      effects.shoot(
        attack.hazard,
        dragon?.mouth() ?? { x: xOf(cell), y: SKY_Y },
        middleOf(cell),
        ATTACK,
      )
    }
    motion.to(landing, {}, { ms: ATTACK.delay + ATTACK.ms / 3, onDone: () => tiles.disguise([]) })
  }

  const stopListening = disposeAll(
    host.onEvent((event) => {
      const changes = changesIn(event)
      if (!changes) return
      effects.play(changes)
      hitBoss(event.type === 'ate' ? event.path : [])
      showAttack(changes.attack)
    }),
    host.state.subscribe((state) => {
      if (state.moves === 0) tiles.disguise([])
      dragon?.feel(moodOf(page, asPageRound(state)), state.moves > 0 ? ATTACK.delay : 0)
    }),
  )

  return {
    root,
    skin: tiles.skin,
    light: { tint: new Color(look.tint), haze: new Color(look.sky[1]) },
    moodOf: (state) =>
      state.ending === 'finished' && !asPageRound(state).stars ? 'nervous' : undefined,
    fit(framing) {
      for (const thing of [book, tiles, dragon]) thing?.fit(framing)
      fitBackdrop(backdrop, framing)
    },
    update(time, blaze) {
      book.update(blaze)
      backdrop.material.color.lerpColors(UNBURNT, BURNT, blaze)
      tiles.update(time)
      dragon?.update(time)
    },
    addSprites(draw, time) {
      drawWeather(draw, id, time)
      tiles.addSprites(draw)
      const move = preview.peek()
      if (move) drawPreview(draw, move, speller.selection.peek().path, time)
      dragon?.addSprites(draw, time)
      effects.addSprites(draw)
    },
    dispose: disposeAll(stopListening, () => disposeObject(root)),
  }
}
