import { LESSON_LIMITS } from '@lexicade/word-data/lesson'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { WordList } from '@lexicade/word-data/word-list'
import { addTo } from '../model/groups.ts'
import type { Difficulty } from './statistics.ts'

export const QUESTIONS = 'questions'

type Languages = Pick<WordList, 'lang' | 'meaningLang'>

/** A deleted list's versions do not record its languages. */
function languagesOf({ work }: Difficulty): Languages {
  const { material } = work.assignment.subject
  if (!material || !isWordList(material)) return { lang: 'en' }
  const { lang, meaningLang } = material
  return meaningLang ? { lang, meaningLang } : { lang }
}

/** Groups that can each make one list or lesson: the questions, and the words of each language. */
export function reviewGroupsOf(difficulties: readonly Difficulty[]): Map<string, Difficulty[]> {
  const groups = new Map<string, Difficulty[]>()
  for (const each of difficulties) {
    addTo(groups, each.column.entry ? languagesOf(each).lang : QUESTIONS, each)
  }
  return groups
}

/** A list or lesson of the chosen items, which are all from one group. */
export function reviewOf(name: string, chosen: readonly Difficulty[]): Material {
  const title = `Review: ${name}`.slice(0, LESSON_LIMITS.title)
  const entries = chosen.flatMap(({ column }) => column.entry ?? [])
  const questions = chosen.flatMap(({ column }) => column.question ?? [])
  if (entries.length === 0) return { title, questions }
  const languages = chosen.map(languagesOf)
  const { lang = 'en', meaningLang } =
    languages.find((each) => each.meaningLang) ?? languages[0] ?? {}
  return { title, lang, ...(meaningLang && { meaningLang }), entries }
}
