import { resultCodeOf, type Course } from '@lexicade/classroom/course'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { ItemResult } from '@lexicade/word-data/item-result'
import { isWordList } from '@lexicade/word-data/material'
import { ENTRY_MARKS } from '@lexicade/word-data/result-code'
import type { LessonState, Quiz, Result } from '../quiz.ts'
import type { Task } from '../task.ts'
import { judge } from './judge.ts'
import { planCourse } from './plan-course.ts'

export interface LessonQuiz extends Quiz<LessonState> {
  /** The entries or questions that have been missed so far. */
  missedItems(state: LessonState): number[]
}

/** Asks a course's tasks in order. A missed one returns at the end of its batch, except in a test. */
export function createLessonQuiz(course: Course, pupil: number): LessonQuiz {
  const { material, marked, options, items } = course
  const plan = planCourse(course, pupil)
  const { steps } = plan
  const [isList, isTest] = [isWordList(material), options.mode === 'test']
  const itemAt = (index: number): number => steps[index]?.item ?? -1
  const batchAt = (index: number | undefined): number => steps[index ?? -1]?.batch ?? Infinity
  const isRightAt = (mark: number, index: number): boolean =>
    marked.questions[itemAt(index)]?.correct.includes(mark) ?? false

  function nextIndex({
    firstTries: { length: fresh },
    missed: [waiting],
  }: LessonState): number | undefined {
    if (batchAt(waiting) < batchAt(fresh)) return waiting
    return fresh < steps.length ? fresh : undefined
  }

  /** The next task, and the generator as it stands after making it. */
  function draw(state: LessonState): Pick<LessonState, 'random'> & { task?: Task } {
    const index = nextIndex(state)
    const generator = createRandom(state.random)
    const task = index === undefined ? undefined : plan.taskAt(index, generator)
    return { task, random: generator.state() }
  }

  const step: LessonQuiz['step'] = (state, action) => {
    const { task, random } = draw(state)
    const isAsked = task && action.type === 'answer' && action.task === task.index
    const judged = isAsked && judge(task, action.given)
    if (!judged) return { state, events: [] }
    const { isRight, text } = judged
    const mark = isList ? ENTRY_MARKS[isRight ? 'right' : 'missed'] : Number(action.given)
    const isFirstTry = task.index === state.firstTries.length
    const waiting = isFirstTry ? state.missed : state.missed.slice(1)
    const next: LessonState = {
      ...state,
      firstTries: isFirstTry ? [...state.firstTries, mark] : state.firstTries,
      missed: isRight || isTest ? waiting : [...waiting, task.index],
      random,
      ...(isList && !isRight && { mistakes: { [itemAt(task.index)]: text, ...state.mistakes } }),
    }
    const verdict = isRight ? 'right' : 'wrong'
    return { state: next, events: [isTest || task.kind === 'meet' ? 'noted' : verdict] }
  }

  function fits({ firstTries, missed }: LessonState): boolean {
    const isMark = (mark: number, index: number): boolean =>
      marked.questions[itemAt(index)]?.choices[mark] !== undefined
    const wasMissed = (index: number): boolean =>
      index < firstTries.length && !isRightAt(firstTries[index] ?? -1, index)
    return (
      firstTries.every(isMark) && new Set(missed).size === missed.length && missed.every(wasMissed)
    )
  }

  function missedItems({ firstTries }: LessonState): number[] {
    const missed = firstTries.flatMap((mark, index) =>
      isRightAt(mark, index) ? [] : itemAt(index),
    )
    return [...new Set(missed)].sort((a, b) => a - b)
  }

  /** An entry counts as right only if each of its tasks was right first time. One that was only met does not count. */
  function resultOf(state: LessonState): Result | undefined {
    if (nextIndex(state) !== undefined || !fits(state)) return undefined
    const missed = new Set(missedItems(state))
    const firstTries = new Map(state.firstTries.map((mark, index) => [itemAt(index), mark]))
    const asked = new Set(steps.filter(({ isAsked }) => isAsked).map(({ item }) => item))
    const results = items
      .filter((item) => asked.has(item))
      .map((item): ItemResult => {
        const choice = firstTries.get(item) ?? -1
        const answer = isList
          ? { given: state.mistakes?.[item] }
          : { given: marked.questions[item]?.choices[choice], choice }
        return { item, isRight: !missed.has(item), hints: 0, ...answer }
      })
    return {
      items: results,
      rightFirstTime: results.length - missed.size,
      code: resultCodeOf(course, results),
    }
  }

  function describe(_: LessonState, shown: Task | undefined): string {
    if (!shown) return isTest ? 'Test complete' : 'Lesson complete'
    if (!isList || isTest) return `Question ${shown.index + 1} of ${steps.length}`
    const batch = batchAt(shown.index)
    const first = steps.findIndex((each) => each.batch === batch)
    const size = steps.filter((each) => each.batch === batch).length
    const batches = batchAt(steps.length - 1) + 1
    const place = `${shown.index - first + 1} of ${size}`
    return batches > 1 ? `Round ${batch + 1} of ${batches} · ${place}` : `Step ${place}`
  }

  return {
    id: course.id,
    title: material.title,
    start: (seed) => ({ firstTries: [], missed: [], random: seedRandom(seed) }),
    fits,
    step,
    needsIntro: ({ firstTries }) =>
      firstTries.length === 0 && (isTest || (material.intro !== undefined && !options.only)),
    taskOf(state) {
      const { task } = draw(state)
      const isReturn = task && task.index < state.firstTries.length
      return isReturn ? { ...task, heading: 'Let’s try this one again' } : task
    },
    resultOf,
    describe,
    progressOf: ({ firstTries, missed }) => (firstTries.length - missed.length) / steps.length,
    missedItems,
  }
}
