// The portal’s build runs this file outside its package’s tsconfig.
/** @jsxRuntime automatic */
/** @jsxImportSource preact */
import type { VNode } from 'preact'

interface IconProps {
  /** SVG path data on a 24×24 grid. */
  path: string
  size?: number
  filled?: boolean
}

export function Icon({ path, size = 22, filled = false }: IconProps): VNode {
  return (
    <svg class="lx-icon" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <path
        d={path}
        fill={filled ? 'currentColor' : 'none'}
        stroke="currentColor"
        stroke-width="2.4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  )
}
