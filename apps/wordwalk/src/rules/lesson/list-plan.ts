import type { Random } from '@lexicade/engine-core/random'
import { ACTIVITIES, type RunOptions } from '@lexicade/word-data/run-options'
import type { WordList } from '@lexicade/word-data/word-list'
import { activityOf, createExercises, headingOf, type Exercise } from './exercises.ts'
import type { Plan, PlanStep } from './plan.ts'

/** Each word of a batch gets one exercise from a stage, before the next stage begins. */
interface Stage {
  /** Neighbouring words take these in turn. */
  turns: readonly Exercise[]
  /** For a word that none of those suits. */
  otherwise?: readonly Exercise[]
}

const MEET: Stage = { turns: ['meet'] }
const RECOGNISE: Stage = { turns: ['choose-meaning', 'listen', 'choose-term'] }
const WALK: Stage = { turns: ['walk'], otherwise: ['choose-term', 'choose-meaning', 'listen'] }
const USE: Stage = { turns: ['gap', 'order'], otherwise: ['spell'] }
const PRODUCE: Stage = { turns: ['spell', 'dictation'] }
const ASK_ONCE: Stage = {
  turns: ['choose-term', 'spell', 'gap', 'choose-meaning', 'dictation'],
  otherwise: ['listen', 'order', 'walk'],
}

const MAX_BATCH_SIZE = 6
/** For a word that no ticked activity suits. The last suits every word. */
const LAST_RESORTS: readonly Exercise[] = ['choose-term', 'spell', 'meet']

function stagesFor({ mode, only }: RunOptions): Stage[] {
  if (mode === 'test') return [ASK_ONCE]
  if (mode === 'projector') return [MEET, ASK_ONCE]
  return only ? [RECOGNISE, WALK, PRODUCE] : [MEET, RECOGNISE, WALK, USE, PRODUCE]
}

/** As even as can be: sixteen words make batches of six, five and five. */
function intoBatches(items: readonly number[]): number[][] {
  const count = Math.ceil(items.length / MAX_BATCH_SIZE)
  const edge = (batch: number): number => Math.ceil((batch * items.length) / count)
  return Array.from({ length: count }, (_, batch) => items.slice(edge(batch), edge(batch + 1)))
}

function rotated<T>(items: readonly T[], by: number): T[] {
  return [...items.slice(by % items.length), ...items.slice(0, by % items.length)]
}

/** A word list, from meeting each word to producing it. Every pupil gets the same exercises. */
export function planList(
  list: WordList,
  items: readonly number[],
  options: RunOptions,
  shuffler: Random,
): Plan {
  const { mode, activities = ACTIVITIES } = options
  const exercises = createExercises(list, mode)
  const stages = stagesFor(options)

  /** The word's exercise in each stage, if it has one. */
  function exercisesFor(item: number): (Exercise | undefined)[] {
    const chosen: (Exercise | undefined)[] = []
    const isOpen = (exercise: Exercise): boolean =>
      activities.includes(activityOf(exercise)) &&
      !chosen.includes(exercise) &&
      exercises[exercise].suits(item)
    for (const { turns, otherwise = [] } of stages) {
      chosen.push([...rotated(turns, item), ...otherwise].find(isOpen))
    }
    if (chosen.some(Boolean)) return chosen
    return [LAST_RESORTS.find((exercise) => exercises[exercise].suits(item))]
  }

  const batches = mode === 'test' ? [items] : intoBatches(items)
  const steps = batches.flatMap((words, batch) => {
    const planned = words.map((item) => ({ item, chosen: exercisesFor(item) }))
    return stages.flatMap((stage, at) =>
      (stage === MEET ? planned : shuffler.shuffle(planned)).flatMap(({ item, chosen }) => {
        const exercise = chosen[at]
        return exercise ? { item, batch, exercise, isAsked: exercise !== 'meet' } : []
      }),
    )
  })

  return {
    steps,
    taskAt(index, random) {
      const { item, exercise } = steps[index] as PlanStep & { exercise: Exercise }
      return { index, heading: headingOf(exercise), ...exercises[exercise].make(item, random) }
    },
  }
}
