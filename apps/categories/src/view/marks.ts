import type { Mark } from '../rules/marks.ts'

interface MarkLook {
  name: string
  /** An icon's path. Each mark has its own shape, so that colour is never the only sign. */
  shape: string
  /** A tile's colour while it has the mark. */
  tint: string
}

/** In the order of the groups' colours. */
export const MARK_LOOKS: Readonly<Record<Mark, MarkLook>> = {
  1: { name: 'Purple circle', shape: 'M12 5a7 7 0 100 14 7 7 0 000-14z', tint: '#dfc8ff' },
  2: { name: 'Green triangle', shape: 'M12 5l7.5 13h-15z', tint: '#cdf2a6' },
  3: { name: 'Blue square', shape: 'M6 6h12v12H6z', tint: '#b8dfff' },
  4: { name: 'Red diamond', shape: 'M12 4l7 8-7 8-7-8z', tint: '#ffc0bb' },
}
