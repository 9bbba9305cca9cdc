import { createListLoader } from '@lexicade/classroom/assignment'
import type { MaterialRoute } from '@lexicade/classroom/route'
import type { ListSaves } from '@lexicade/classroom/saves'
import { createSpeech, type Speech } from '@lexicade/classroom/speech'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { createListGame, type ListGame } from '../../play/list-game.ts'
import type { WordsOf } from '../../play/words.ts'
import type { RoundEvent, RoundState } from '../../rules/round-state.ts'
import { describeListEvent } from './list-announcements.ts'
import { ListOverlay } from './list-overlay.tsx'
import { ListPanels } from './list-panels.tsx'
import './list.css'

/** A list comes with the code that plays and shows it, which no other round downloads. */
export interface LoadedList extends ListGame {
  speech: Speech
  /** Over the board. */
  Overlay(props: ListProps): VNode
  /** Around the board. */
  Panels(props: ListProps): VNode
  /** For a screen reader, where the usual words will not do. */
  describe(event: RoundEvent, state: RoundState): string[] | undefined
}

export interface ListProps {
  game: Game
  list: LoadedList
}

export type LoadList = (route: MaterialRoute, lastKey: string | undefined) => Promise<LoadedList>

/** Make it once, for the first list. */
export function createListPage(wordsOf: WordsOf, saves: ListSaves): LoadList {
  const load = createListLoader(saves)
  const speech = createSpeech(globalThis.speechSynthesis)
  return async (route, lastKey) => {
    const list = createListGame(wordsOf, await load(route, lastKey))
    return {
      ...list,
      speech,
      Overlay: ListOverlay,
      Panels: ListPanels,
      describe: (event, state) => describeListEvent(list, event, state),
    }
  }
}
