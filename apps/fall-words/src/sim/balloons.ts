import type { ElementOf, LevelElement } from './elements.ts'
import { push } from './fields.ts'
import type { Letter } from './letter.ts'
import { admits } from './locks.ts'
import { GRAVITY } from './planar/planar-world.ts'
import { touchesDisc } from './planar/touching.ts'
import { BALLOON_RADIUS } from './stage.ts'

/** For each unit of lift. It holds a rising letter to under 4 units a second. */
const BALLOON_DRAG = 5

export interface Balloon {
  readonly element: ElementOf<'balloon'>
  /** The letter that took it, and now floats. */
  letter?: Letter
}

export function balloonsOf(elements: readonly LevelElement[]): Balloon[] {
  return elements.flatMap((element) => (element.kind === 'balloon' ? [{ element }] : []))
}

/** Ties to a letter a free balloon that it touches, and returns it. A letter holds only one. */
export function takeBalloon(balloons: readonly Balloon[], letter: Letter): Balloon | undefined {
  if (balloons.some((balloon) => balloon.letter === letter)) return undefined
  const taken = balloons.find(
    ({ element, letter: holder }) =>
      !holder && admits(element, letter) && touchesDisc(letter, element, BALLOON_RADIUS),
  )
  if (taken) taken.letter = letter
  return taken
}

export function lift({ element, letter }: Balloon): void {
  if (letter?.state === 'loose')
    push(letter, 0, element.lift * GRAVITY, element.lift * BALLOON_DRAG)
}
