import { useBoxes } from '@lexicade/ui-kit/boxes'
import type { RefObject } from 'preact'
import type { Layout, Box } from '../view/layout.ts'

const SELECTORS = {
  title: '.area-title',
  badge: '.area-badge',
  slots: '.area-slots',
  board: '.area-board',
}
/** Smaller than this, a block would be inside out. */
const LEAST_SIDE = 8

function centred({ left, top, width, height }: DOMRect): Box {
  return {
    x: left + width / 2,
    y: top + height / 2,
    width: Math.max(LEAST_SIDE, width),
    height: Math.max(LEAST_SIDE, height),
  }
}

/** Reports where CSS has put each area below the returned root, now and as that changes. */
export function useLayout(report: (layout: Layout) => void): RefObject<HTMLDivElement | null> {
  return useBoxes(SELECTORS, ({ title, badge, slots, board }) =>
    report({
      title: centred(title),
      badge: centred(badge),
      slots: centred(slots),
      board: centred(board),
    }),
  )
}
