import { fontOf } from '@lexicade/ui-kit/lettering'

const MEASURING_SIZE = 100
const ruler = document.createElement('canvas').getContext('2d')

/** The width of `text` in the page's own font, at a size of 1. */
export function measureText(text: string): number {
  if (!ruler) return text.length
  ruler.font = fontOf(MEASURING_SIZE)
  return ruler.measureText(text).width / MEASURING_SIZE
}
