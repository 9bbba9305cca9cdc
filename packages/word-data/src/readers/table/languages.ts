import { foldText } from '../../files/tidy-text.ts'

/** Widely taught or spoken languages. Rarer ones have names such as “Ewe”, which are also words. */
const TAGS = (
  'en es fr de it pt nl pl ru uk tr ar zh ja ko vi th id hi ur bn fa he el ro hu cs sk bg sr hr ' +
  'sl sq sv da no fi et lv lt ca eu gl cy ga la sw so tl'
).split(' ')

let tagsByName: Map<string, string> | undefined

const plain = (name: string): string => foldText(name).normalize('NFD').replace(/\p{M}/gu, '')

function listNames(): Map<string, string> {
  const names = new Map<string, string>()
  for (const locale of [...TAGS].reverse()) {
    const display = new Intl.DisplayNames(locale, { type: 'language' })
    for (const tag of TAGS) names.set(plain(display.of(tag) ?? tag), tag)
  }
  return names
}

/** The tag of a language, given its name in any of these languages, with or without accents. */
export function languageNamed(name: string): string | undefined {
  return (tagsByName ??= listNames()).get(plain(name))
}

export const isLanguageTag = (text: string): boolean => TAGS.includes(text)
