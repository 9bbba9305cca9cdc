import type { WordList } from '@lexicade/word-data/word-list'

const OFFERED =
  `af am ar bg bn ca cs cy da de el en en-GB en-US es es-MX et eu fa fi fil fr ga gd gl
  gu he hi hr hu hy id is it ja ka kk km ko ku la lt lv mi mk mn mr ms my nb ne nl pa pl ps pt pt-BR
  ro ru sk sl so sq sr sv sw ta te th ti tr uk ur uz vi yo yue zh zh-TW zu`.split(/\s+/)

const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' })

export function languageName(tag: string): string {
  try {
    return names.of(tag) ?? tag
  } catch {
    // A file may hold a tag that is not well formed.
    return tag
  }
}

/** The languages of a menu, by name. `current` is among them even if it is not one that we offer. */
export function languageOptions(current: string): { tag: string; name: string }[] {
  return Array.from(new Set([...OFFERED, current]), (tag) => ({
    tag,
    name: languageName(tag),
  })).sort((a, b) => a.name.localeCompare(b.name))
}

/** Such as `English – Spanish`. */
export function languagesOf({ lang, meaningLang = lang }: WordList): string {
  return [...new Set([lang, meaningLang])].map(languageName).join(' – ')
}
