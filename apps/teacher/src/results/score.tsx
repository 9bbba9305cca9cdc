import type { VNode } from 'preact'

const BANDS = { high: 80, middle: 50 }

function bandOf(percent: number): string {
  if (percent >= BANDS.high) return 'high'
  return percent >= BANDS.middle ? 'middle' : 'low'
}

export function Score({ percent }: { percent: number }): VNode {
  return (
    <span class="score" data-band={bandOf(percent)}>
      {percent}%
    </span>
  )
}

export function Bar({ part, whole }: { part: number; whole: number }): VNode {
  return <span class="bar" style={{ '--filled': `${(100 * part) / (whole || 1)}%` }} />
}
