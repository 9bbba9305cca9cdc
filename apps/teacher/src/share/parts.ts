import { LESSON_LIMITS } from '@lexicade/word-data/lesson'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { materialFragment } from '@lexicade/word-data/material-link'

export interface Part {
  material: Material
  /** Its first and last entry or question in the whole, counted from 1. */
  first: number
  last: number
}

export interface Split {
  /** About how many entries or questions one link holds. */
  capacity: number
  parts: Part[]
}

export const countItems = (material: Material): number =>
  (isWordList(material) ? material.entries : material.questions).length

/** Only the first part opens with the teaching card. */
function cut(whole: Material, start: number, end: number): Part {
  const range = ` (${start + 1}–${end})`
  // The title is cut between characters, so that no half of an emoji is left.
  const stem = whole.title.slice(0, LESSON_LIMITS.title - range.length).replace(/\p{Cs}$/u, '')
  const head = { title: stem + range, intro: start === 0 ? whole.intro : undefined }
  const material = isWordList(whole)
    ? { ...whole, ...head, entries: whole.entries.slice(start, end) }
    : { ...whole, ...head, questions: whole.questions.slice(start, end) }
  return { material, first: start + 1, last: end }
}

/**
 * Cuts material, in order, into parts whose fragments are at most `maxLength` long, and as even as
 * they can be. `undefined` if one entry or question is too long by itself.
 */
export async function splitMaterial(
  whole: Material,
  maxLength: number,
): Promise<Split | undefined> {
  const total = countItems(whole)
  const fits = async ({ material }: Part): Promise<boolean> =>
    (await materialFragment(material)).length <= maxLength

  async function furthestEnd(start: number): Promise<number> {
    let [low, high] = [start, total]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if (await fits(cut(whole, start, middle))) low = middle
      else high = middle - 1
    }
    return low
  }

  const fullest: Part[] = []
  for (let start = 0; start < total;) {
    const end = await furthestEnd(start)
    if (end === start) return undefined
    fullest.push(cut(whole, start, end))
    start = end
  }
  // The last part holds only what is left over.
  const full = fullest.slice(0, -1)
  const capacity = Math.round((full.at(-1)?.last ?? total) / Math.max(1, full.length))

  for (const count of [fullest.length, Math.min(total, fullest.length + 1)]) {
    const edge = (part: number): number => Math.floor((part * total) / count)
    const even = Array.from({ length: count }, (_, at) => cut(whole, edge(at), edge(at + 1)))
    if ((await Promise.all(even.map(fits))).every(Boolean)) return { capacity, parts: even }
  }
  return { capacity, parts: fullest }
}
