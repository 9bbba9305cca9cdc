import type { MaterialRoute } from '@lexicade/classroom/route'
import type { ListState } from '@lexicade/classroom/saves'
import type { Outcome } from '@lexicade/engine-core/session'
import type { Shell } from '@lexicade/ui-kit/context'
import type { ItemResult } from '@lexicade/word-data/item-result'
import { fitsVersion1, type Level } from '../content/level.ts'
import type { LoadedList } from '../play/list/load-list.ts'
import { keyOf, levelOf, type Route } from '../routes.ts'
import type { DailyResult } from '../rules/daily-result.ts'
import { createLevelRules } from '../rules/level-rules.ts'
import type { ListAction, ListEvent } from '../rules/list/list-rules.ts'
import type { Win } from '../rules/rating.ts'
import type { RoundState } from '../rules/round-state.ts'
import type { Action, RuleEvent } from '../rules/step.ts'
import type { Saves } from '../save.ts'
import type * as Diagram from '../view/diagram/stage-diagram.ts'
import type { ListPage } from './list/list-page.tsx'
import type { Tools } from './tools/tools.ts'

export type State = RoundState | ListState
export type Result = Win | DailyResult | ItemResult[]

/** What is played, with the rules for its own kind of state. */
export interface Content {
  key: string
  rules: {
    start(seed: string, finished?: State): State
    resume(saved: State): State | undefined
    step(state: State, action: Action | ListAction): Outcome<State, RuleEvent | ListEvent>
    resultOf(state: State): Result | undefined
  }
  /** In place of the screen on which levels are played. */
  Screen?: ListPage['Screen']
  level?: Level
  /** Draws the mechanics that the first levels do without. */
  diagram?: typeof Diagram
  tools?: Tools
  list?: LoadedList & Pick<ListPage, 'followWords'>
}

type LevelContent = Content & { level: Level }

export function levelContent(
  route: Route,
  level: Level,
  start?: Parameters<typeof createLevelRules>[1],
): LevelContent {
  return { level, rules: createLevelRules(level, start), key: keyOf(route, level) }
}

/** Adds the code for what the first chapter does without. */
export async function withMechanics(content: LevelContent): Promise<Content> {
  const { level } = content
  const [diagram, tools] = await Promise.all([
    import('../view/diagram/stage-diagram.ts'),
    (level.rack ?? level.words ?? level.pen) && import('./tools/tools.ts'),
  ])
  return { ...content, diagram, tools: tools ? tools.TOOLS : undefined }
}

/** Gives a route's content, and downloads the code that only that kind of content needs. */
export function createLoadContent(
  shell: Shell,
  saves: Saves,
): (route: Exclude<Route, { kind: 'editor' }>, lastKey: string | undefined) => Promise<Content> {
  let listPage: ListPage | undefined

  async function loadList(route: MaterialRoute, lastKey: string | undefined): Promise<Content> {
    const { createListPage } = await import('./list/list-page.tsx')
    const { load, followWords, Screen } = (listPage ??= createListPage(shell, saves.lists))
    const list = await load(route, lastKey)
    return { key: list.assignment.key, rules: list.rules, list: { ...list, followWords }, Screen }
  }

  return async (route, lastKey) => {
    if (route.kind === 'material') return loadList(route, lastKey)
    const content =
      route.kind === 'daily'
        ? await (await import('../play/daily-content.ts')).loadDailyContent(route.date)
        : levelContent(route, await levelOf(route.kind === 'replay' ? route.of : route))
    return fitsVersion1(content.level) ? content : withMechanics(content)
  }
}
