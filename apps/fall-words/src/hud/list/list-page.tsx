import type { ListSaves } from '@lexicade/classroom/saves'
import { createSpeech } from '@lexicade/classroom/speech'
import type { Shell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { createLoadList, type LoadList } from '../../play/list/load-list.ts'
import { followWords } from '../../play/list/word-round.ts'
import type { Layout } from '../../view/layout.ts'
import { ListScreen } from './list-screen.tsx'

/** All that a word list needs and the levels do not. It is made once, for the first list. */
export interface ListPage {
  load: LoadList
  followWords: typeof followWords
  Screen(props: HudProps<Game, Layout>): VNode | null
}

export function createListPage(shell: Shell, saves: ListSaves): ListPage {
  const speech = createSpeech(globalThis.speechSynthesis)
  return {
    followWords,
    load: createLoadList(shell, saves),
    Screen(props) {
      const list = props.game.list.value
      return list ? <ListScreen {...props} list={list} speech={speech} /> : null
    },
  }
}
