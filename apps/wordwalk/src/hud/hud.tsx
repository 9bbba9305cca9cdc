import type { Store } from '@lexicade/engine-core/store'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { WalkInput } from '../input.ts'
import type { Conversation } from '../quiz/conversation.ts'
import type { Reader } from '../read-aloud.ts'
import type { Preferences, SavedLessons } from '../save.ts'
import { EndingCard } from './ending-card.tsx'
import { Panels } from './panels.tsx'
import { QuestionCard } from './question-card.tsx'
import { TalkButton } from './talk-button.tsx'
import { Toolbar } from './toolbar.tsx'
import { TouchControls } from './touch-controls.tsx'
import './hud.css'

interface HudProps {
  conversation: Conversation
  input: Pick<WalkInput, 'tilt' | 'jump'>
  reader: Reader
  isNearTeacher: ReadonlySignal<boolean>
  preferences: Store<Preferences>
  lessons: Store<SavedLessons>
  onWalkToTeacher(): void
}

export function Hud(props: HudProps): VNode {
  const { conversation, reader } = props
  const card = conversation.card.value
  const isOpen = card !== undefined
  const centre = useRef<HTMLDivElement>(null)
  const hasOpened = useRef(false)

  // Focus returns beside the Talk button, not onto it, so that Space still jumps.
  useLayoutEffect(() => {
    if (!isOpen && hasOpened.current && document.activeElement === document.body) {
      centre.current?.focus()
    }
    hasOpened.current ||= isOpen
  }, [isOpen])

  return (
    <div class={isOpen ? 'hud hud-with-card' : 'hud'}>
      <Panels conversation={conversation} />
      <div ref={centre} class="hud-centre" tabindex={-1}>
        {!isOpen && (
          <TalkButton
            isNear={props.isNearTeacher.value}
            onTalk={conversation.open}
            onWalk={props.onWalkToTeacher}
          />
        )}
      </div>
      {card?.kind === 'question' && (
        <QuestionCard {...card} conversation={conversation} reader={reader} />
      )}
      {card?.kind === 'ending' && <EndingCard result={card.result} conversation={conversation} />}
      <Toolbar
        conversation={conversation}
        preferences={props.preferences}
        lessons={props.lessons}
      />
      <TouchControls input={props.input} isCompact={isOpen} />
    </div>
  )
}
