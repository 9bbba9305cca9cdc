import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { isWordList } from '@lexicade/word-data/material'
import type { Entry } from '@lexicade/word-data/word-list'
import type { Subject } from './catalogue.ts'
import type { HandIn } from './facts.ts'
import * as marking from './marking.ts'

/** One word or question, through all the versions of its material. */
export interface Column {
  /** From 1, and unique in its material. */
  number: number
  label: string
  /** The meaning of a word, or the right answer to a question. */
  detail?: string
  picture?: string
  /** At most one of these two, and neither while the material is not on this device. */
  entry?: Entry
  question?: Question
}

export type Marks = ReadonlyMap<Column, marking.Mark>

type Marker = (result: HandIn, played?: Lesson) => Marks

/** Returns a function that marks the results of any version of `subject` under the same columns. */
export function createMarker({ latest, material }: Subject): Marker {
  const isList = latest !== undefined && marking.marksWordList(latest)
  const entries = material && isWordList(material) ? material.entries : []
  const columns: Column[] = []
  const retired = new Map<string, Column>()
  const layouts = new Map<Lesson, { column: Column; now: Question }[]>()

  function addColumn(question: Question, entry = marking.entryOf(question)): Column {
    const answer = marking.answersOf(question).join(', ')
    const about = isList
      ? { label: entry.term, detail: entry.meaning, picture: entry.picture, entry }
      : { label: question.prompt, detail: answer, picture: question.picture, question }
    const column = { number: columns.length + 1, ...about }
    columns.push(column)
    return column
  }

  /** An item that has since been removed keeps a column, after the others. */
  function retiredColumn(question: Question): Column {
    const key = JSON.stringify([question.prompt, question.picture, marking.answersOf(question)])
    const column = retired.get(key) ?? addColumn(question)
    retired.set(key, column)
    return column
  }

  function layOut(played: Lesson): { column: Column; now: Question }[] {
    const places = marking.align(played, latest ?? played)
    const layout = played.questions.map((question, at) => {
      const place = places[at] ?? -1
      const column = columns[place] ?? retiredColumn(question)
      return { column, now: latest?.questions[place] ?? question }
    })
    layouts.set(played, layout)
    return layout
  }

  latest?.questions.forEach((question, at) => addColumn(question, entries[at]))

  return ({ items }, played) => {
    const marks = new Map<Column, marking.Mark>()
    const layout = played && (layouts.get(played) ?? layOut(played))
    const mark = isList ? marking.markEntry : marking.markQuestion
    for (const item of items) {
      const [place, question] = [layout?.[item.item], played?.questions[item.item]]
      if (place && question) marks.set(place.column, mark(item, question, place.now))
      if (played) continue
      const column = (columns[item.item] ??= {
        number: item.item + 1,
        label: `Item ${item.item + 1}`,
      })
      marks.set(column, marking.markAsPlayed(item))
    }
    return marks
  }
}
