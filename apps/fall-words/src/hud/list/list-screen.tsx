import { describeClue } from '@lexicade/classroom/clue'
import { EndingDialog } from '@lexicade/classroom/ending'
import type { Speech } from '@lexicade/classroom/speech'
import { useShell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import type { Game, ListPlay } from '../../game.ts'
import type { Layout } from '../../view/layout.ts'
import { keyFold, KeysToggle } from '../folding-keys.tsx'
import { StageBox } from '../stage-box.tsx'
import { Alien } from '../story/alien.tsx'
import { AimControls } from './aim-controls.tsx'
import { ClueCard } from './clue-card.tsx'
import { feedbackFor } from './feedback.tsx'
import { ListBar } from './list-bar.tsx'
import { SpellingControls } from './spelling-controls.tsx'
import './list-screen.css'

/** Long enough to watch the letters finish their run. */
const LANDED_MS = 1900

interface ListScreenProps extends HudProps<Game, Layout> {
  list: ListPlay
  speech: Speech
}

export function ListScreen({ game, onLayout, list, speech }: ListScreenProps): VNode {
  const { dialogs, messages } = useShell()
  const { assignment, rules, route, dispatch } = list
  const state = list.state.value
  const { phase, item, turn } = state
  const results = rules.resultOf(state)
  const isOver = results !== undefined
  const feedback = feedbackFor(list)

  function showEnding(): void {
    if (!results) return
    const ending = { assignment, results, play: route.play, open: game.host.open }
    dialogs.open(<EndingDialog {...ending} />)
  }

  useEffect(() => {
    const entry = assignment.course.material.entries[item]
    if (entry && !isOver) messages.announce(`Spell the word for: ${describeClue(entry)}`)
  }, [list, turn])
  useLayoutEffect(() => {
    if (phase !== 'landed') return undefined
    const timer = setTimeout(() => dispatch({ type: 'next' }), LANDED_MS)
    return () => clearTimeout(timer)
  }, [list, phase])
  useEffect(() => {
    if (dialogs.stack.peek().length === 0) showEnding()
  }, [list, isOver])

  const isSpelling = phase === 'spelling'
  return (
    <div
      class="screen play-screen list-screen"
      data-phase={phase}
      data-keys={keyFold.value}
      tabindex={-1}
      data-focus-home={isSpelling ? undefined : true}
    >
      <ListBar game={game} list={list} />
      <ClueCard list={list} speech={speech} feedback={feedback} />
      <StageBox onLayout={onLayout} />
      <div class="list-onlooker">
        <Alien who="oona" mood={feedback.mood} />
      </div>
      <div class="console">
        {isSpelling ? (
          <SpellingControls list={list} />
        ) : (
          <AimControls list={list} onResult={isOver ? showEnding : undefined} />
        )}
        {isSpelling && <KeysToggle />}
      </div>
    </div>
  )
}
