import type { Course } from '@lexicade/classroom/course'
import { replaced } from '@lexicade/engine-core/arrays'
import { clamp } from '@lexicade/engine-core/numbers'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Action, ProjectorState, Quiz } from '../quiz.ts'
import type { Task } from '../task.ts'
import { planCourse } from './plan-course.ts'

export const TEAM_NAMES = ['Lions', 'Whales', 'Owls', 'Pandas', 'Frogs', 'Foxes']
export const TEAMS = { min: 2, max: TEAM_NAMES.length }

export function describeWinners(scores: readonly number[]): string {
  const winners = TEAM_NAMES.filter((_, team) => scores[team] === Math.max(...scores))
  if (winners.length === scores.length) return 'A draw. Well done, everyone!'
  return `${new Intl.ListFormat('en-GB').format(winners)} win!`
}

/** The teacher leads: each task is shown, then its answer, and points go to teams by hand. */
export function createProjectorQuiz(course: Course): Quiz<ProjectorState> {
  const { id, material } = course
  const plan = planCourse(course, id)
  const { length } = plan.steps
  /** The title and teaching card come before the first task. */
  const start = (): ProjectorState => ({ index: -1, isRevealed: false, scores: [0, 0] })

  function taskOf({ index }: ProjectorState): Task | undefined {
    if (index < 0 || index >= length) return undefined
    return plan.taskAt(index, createRandom(seedRandom(`${id} ${index}`)))
  }

  function apply(state: ProjectorState, action: Action): ProjectorState {
    const { index, isRevealed, scores } = state
    switch (action.type) {
      case 'forward': {
        const hasAnswer = !isRevealed && (taskOf(state)?.kind ?? 'meet') !== 'meet'
        return {
          scores,
          isRevealed: hasAnswer,
          index: hasAnswer ? index : Math.min(index + 1, length),
        }
      }
      case 'back':
        return { scores, isRevealed: false, index: isRevealed ? index : Math.max(index - 1, -1) }
      case 'restart':
        return { ...start(), scores: scores.map(() => 0) }
      case 'score': {
        const score = scores[action.team]
        if (score === undefined) return state
        return {
          ...state,
          scores: replaced(scores, action.team, Math.max(0, score + action.points)),
        }
      }
      case 'set-teams': {
        const count = clamp(action.count, TEAMS.min, TEAMS.max)
        return { ...state, scores: Array.from({ length: count }, (_, team) => scores[team] ?? 0) }
      }
      case 'answer':
        return state
    }
  }

  return {
    id,
    title: material.title,
    start,
    fits: ({ index }) => index <= length,
    step(state, action) {
      const next = apply(state, action)
      return { state: next, events: next.isRevealed && !state.isRevealed ? ['right'] : [] }
    },
    needsIntro: ({ index }) => index < 0,
    taskOf,
    resultOf: ({ index }) => (index < length ? undefined : { items: [], rightFirstTime: 0 }),
    describe: ({ index }) =>
      index < 0 || index >= length ? 'Projector' : `${index + 1} of ${length}`,
    progressOf: ({ index }) => Math.max(0, index) / length,
  }
}
