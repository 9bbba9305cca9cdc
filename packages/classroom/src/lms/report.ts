import { needsPractice, type ItemResult } from '@lexicade/word-data/item-result'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { describeItem } from '../material/describe-item.ts'

type Values = Record<string, string | number>

/** SCORM 1.2 holds answers of up to this many characters. */
const MAX_TEXT = 255
const MAX_SLUG = 60

export function scoreValues(results: readonly ItemResult[]): Values {
  const right = results.filter((result) => !needsPractice(result)).length
  return {
    'cmi.core.score.min': 0,
    'cmi.core.score.max': 100,
    'cmi.core.score.raw': Math.round((100 * right) / results.length),
  }
}

/** Each item as a `fill-in`, which is the one kind whose answers a report shows as text. */
export function interactionValues(material: Material, results: readonly ItemResult[]): Values {
  const entries = results.flatMap((result, at) => {
    const { asked: question = '', answer: wanted } = describeItem(material, result.item)
    const asked = isWordList(material) ? wanted : question
    // An id must be ASCII, with no spaces.
    const slug = asked
      .normalize('NFD')
      .replace(/[^\w\s]/g, '')
      .trim()
      .replace(/\s+/g, '_')
    const fields = {
      id: `${result.item + 1}_${slug.slice(0, MAX_SLUG)}`,
      type: 'fill-in',
      'correct_responses.0.pattern': wanted.slice(0, MAX_TEXT),
      student_response: (result.given ?? wanted).slice(0, MAX_TEXT),
      result: needsPractice(result) ? 'wrong' : 'correct',
    }
    return Object.entries(fields).map(([name, value]) => [`cmi.interactions.${at}.${name}`, value])
  })
  return Object.fromEntries(entries)
}

/** As `HHHH:MM:SS`. */
export function formatTimespan(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return parts.map((part) => String(part).padStart(2, '0')).join(':')
}
