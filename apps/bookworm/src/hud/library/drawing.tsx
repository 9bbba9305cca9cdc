import type { VNode } from 'preact'
import './pictures.css'

/** Filled shapes on a 64×64 sheet, back to front. */
export type Shapes = readonly (readonly [colour: string, path: string])[]

/** A circle, or with `tall` an ellipse. It runs clockwise, as shapes that overlap in one path must. */
export const disc = (x: number, y: number, radius: number, tall = radius): string =>
  `M${x - radius} ${y}a${radius} ${tall} 0 11${2 * radius} 0a${radius} ${tall} 0 11${-2 * radius} 0z`

export function Drawing({ of }: { of: Shapes }): VNode {
  return (
    <svg class="drawing" viewBox="0 0 64 64" aria-hidden="true">
      {of.map(([colour, path]) => (
        <path key={colour + path} d={path} fill={colour} />
      ))}
    </svg>
  )
}
