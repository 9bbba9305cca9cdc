import { createListLoader, type Assignment } from '@lexicade/classroom/assignment'
import { playableItems } from '@lexicade/classroom/course'
import type { MaterialRoute } from '@lexicade/classroom/route'
import type { ListSaves } from '@lexicade/classroom/saves'
import { createSpeech, type Speech } from '@lexicade/classroom/speech'
import type { Shell } from '@lexicade/ui-kit/context'
import { loadLettering } from '@lexicade/ui-kit/lettering'
import type { WordList } from '@lexicade/word-data/word-list'
import { computed, type ReadonlySignal } from '@preact/signals'
import type { Rules } from '../../game.ts'
import { startList } from '../../rules/list/deal.ts'
import { createPlanner } from '../../rules/list/plan.ts'
import { isFinished, isListState, type ListState } from '../../rules/list/state.ts'
import { stepList } from '../../rules/list/step.ts'
import { planList } from '../../view/list/list-plan.ts'
import { ListScreen } from './list-screen.tsx'

/** A word list, with the code that plays and shows it, which a puzzle never downloads. */
export interface ListContent {
  assignment: Assignment<WordList>
  list: WordList
  /** How many entries are to be played. */
  size: number
  rules: Rules<ListState>
  speech: Speech
  /** The device can say the list's words, and the sound is on. */
  hasVoice: ReadonlySignal<boolean>
  Screen: typeof ListScreen
  plan: typeof planList
}

export interface ListPage {
  load(route: MaterialRoute, lastKey: string | undefined): Promise<ListContent>
}

function rulesFor({ course }: Assignment<WordList>): Pick<ListContent, 'rules' | 'size'> {
  const planner = createPlanner(course.material)
  const usable = new Set(planner.usable)
  const items = playableItems(course, planner)
  const rules: Rules<ListState> = {
    start: (key, finished) => startList(planner, items, finished?.random.join() ?? key),
    resume: (saved) => (isListState(saved, usable) ? saved : undefined),
    step: (state, action) => stepList(planner, state, action),
    resultOf(state) {
      const { results } = state.tally
      const misses = results.filter(({ isRight }) => !isRight).length
      const hints = results.reduce((sum, result) => sum + result.hints, 0)
      return isFinished(state) ? ['won', misses, hints] : undefined
    },
  }
  return { rules, size: items.length }
}

function charactersIn({ title, entries }: WordList): string {
  const texts = entries.flatMap(({ term, meaning, group }) => [term, meaning, group])
  return [...new Set([title, ...texts].join(''))].join('')
}

export function createListPage({ settings }: Shell, saves: ListSaves): ListPage {
  const loadAssignment = createListLoader(saves)
  const speech = createSpeech(window.speechSynthesis)
  return {
    async load(route, lastKey) {
      const assignment = await loadAssignment(route, lastKey)
      const list = assignment.course.material
      await loadLettering(charactersIn(list))
      return {
        ...rulesFor(assignment),
        assignment,
        list,
        speech,
        hasVoice: computed(() => !settings.state.value.muted && speech.canSay(list.lang)),
        Screen: ListScreen,
        plan: planList,
      }
    },
  }
}
