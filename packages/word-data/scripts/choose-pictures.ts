import { chars, icons } from '@iconify-json/fluent-emoji-flat'
import emoji from 'emojibase-data/en/data.json' with { type: 'json' }
import groups from 'emojibase-data/meta/groups.json' with { type: 'json' }
import { readExactList, readInflectedList } from './lists.ts'

/** Unicode's subgroups that hold nothing a word list needs. */
const SKIPPED_SUBGROUPS = new Set([
  'alphanum',
  'av-symbol',
  'cat-face',
  'country-flag',
  'family',
  'gender',
  'hair-style',
  'skin-tone',
  'subdivision-flag',
  'zodiac',
])

/** A job, sport or gesture comes as a person, a man and a woman. The person is enough. */
const VARIANT = /^(wo)?man-|-facing-right$/
const KEPT_VARIANTS = new Set(['man-dancing', 'woman-dancing', 'woman-with-headscarf'])

const subgroups: Record<string, string> = groups.subgroups
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? []

function nameOf(hexcode: string, label: string): string | undefined {
  const code = hexcode.toLowerCase()
  const names = [chars[code], chars[code.replaceAll('-fe0f', '')], wordsOf(label).join('-')]
  return names.find((name) => name && icons.icons[name])
}

/** Each picture's name, in Unicode's order, with the search words that are not in that name. */
export function choosePictures(): Record<string, string> {
  const skipped = readExactList('skipped-pictures')
  const unfit = [
    readInflectedList('blocked'),
    readInflectedList('never-suggested'),
    readExactList('unfit-keywords'),
  ]
  const chosen = emoji
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .flatMap(({ hexcode, label, subgroup, tags = [] }) => {
      const name = nameOf(hexcode, label)
      const kind = subgroups[subgroup ?? '']
      if (!name || !kind || SKIPPED_SUBGROUPS.has(kind) || skipped.has(name)) return []
      if (VARIANT.test(name) && !KEPT_VARIANTS.has(name)) return []
      const keywords = [...new Set([label, ...tags].flatMap(wordsOf))]
        .filter((word) => word.length > 1 && !wordsOf(name).includes(word))
        .filter((word) => !unfit.some((list) => list.has(word)))
      return [[name, keywords.join(' ')]]
    })
  return Object.fromEntries(chosen)
}
