import type { VNode } from 'preact'
import { DRAWINGS } from '../../content/adventure/drawings.ts'

/** A goal or a special tile, as large as the text around it. */
export function Picture({ of }: { of: keyof typeof DRAWINGS }): VNode {
  return (
    <svg class="page-picture" viewBox="-50 -50 100 100" width="1em" height="1em" aria-hidden="true">
      {DRAWINGS[of].map(([path, colour]) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </svg>
  )
}
