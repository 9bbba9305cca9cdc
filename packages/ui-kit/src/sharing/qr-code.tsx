import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { encode } from 'uqr'

/** A version 25 code, 117 modules across: phones scan denser ones from a screen only with luck. */
export const MAX_QR_BYTES = 1273
const QUIET_ZONE = 4

export function fitsQrCode(text: string): boolean {
  return new TextEncoder().encode(text).length <= MAX_QR_BYTES
}

function modulesOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE })
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  )
  return { size, path: squares.join('') }
}

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, path } = useMemo(() => modulesOf(text), [text])
  return (
    <svg class="lx-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} rx="2" fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  )
}
