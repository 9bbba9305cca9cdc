import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { Game } from '../game.ts'
import { columnOf, lettersOf, rowOf, type Path } from '../rules/board.ts'
import { highest } from '../rules/highest.ts'
import { findWords } from '../rules/search.ts'
import { familiarity } from '../rules/suggestions.ts'
import './ghost-finger.css'

const LESSON_LENGTH = 4
const MS_PER_TILE = 480
const DEMONSTRATIONS = 12
const HAND =
  'M9 2.5a1.7 1.7 0 013.4 0V9l5.8 1.2c1.6.4 2.5 1.6 2.3 3.3l-.7 4.5c-.4 2.4-2 4-4.5 4h-2.6c-1.5 0-2.7-.6-3.6-1.8l-4.7-6c-1.1-1.6.9-3.2 2.4-1.9L9 14.4z'

function keyframesAlong(path: Path): Keyframe[] {
  const stops = path.map((cell) => ({
    translate: `${columnOf(cell) * 100}% ${rowOf(cell) * 100}%`,
    opacity: 1,
    easing: 'ease-in-out',
  }))
  const lifted = (stop: Keyframe | undefined): Keyframe => ({ ...stop, opacity: 0 })
  return [lifted(stops[0]), ...stops, lifted(stops.at(-1)), lifted(stops.at(-1))]
}

/** Drags through a short word, until the player's very first one. */
export function GhostFinger({ wordsOf, progress, host, speller }: Game): VNode | null {
  const { reducedMotion } = useShell()
  const hand = useRef<SVGSVGElement>(null)
  const { board, hint, ending, start } = host.state.value
  const { records, games } = progress.state.value
  const isNewcomer = !records.bestWord && games.every(({ moves }) => moves === 0)
  const isIdle = !hint && !ending && speller.verdict.value.status === 'empty'
  const isShown = isNewcomer && isIdle && !reducedMotion.value

  useEffect(() => {
    if (!isShown) return undefined
    const { dictionary } = wordsOf(start)
    const lesson = highest(findWords(dictionary, lettersOf(board), 'common'), ({ word, path }) => [
      Number(word.length === LESSON_LENGTH),
      familiarity(dictionary, word),
      // Left to right is the easiest to read.
      columnOf(path.at(-1) ?? 0) - columnOf(path[0] ?? 0),
    ])
    const frames = keyframesAlong(lesson?.path ?? [])
    const timing = { duration: frames.length * MS_PER_TILE, iterations: DEMONSTRATIONS }
    const animation = hand.current?.animate(frames, timing)
    return () => animation?.cancel()
  }, [isShown, board])

  if (!isShown) return null
  return (
    <svg ref={hand} class="ghost-finger" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10" />
      <path d={HAND} transform="translate(5 15) scale(0.9)" />
    </svg>
  )
}
