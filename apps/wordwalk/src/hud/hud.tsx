import type { Store } from '@lexicade/engine-core/store'
import { useBoxes } from '@lexicade/ui-kit/boxes'
import type { ReadonlySignal, Signal } from '@preact/signals'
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
import '../theme.css'
import './hud.css'

interface HudProps {
  conversation: Conversation
  input: Pick<WalkInput, 'tilt' | 'jump'>
  reader: Reader
  isNearTeacher: ReadonlySignal<boolean>
  /** Set to how far down the screen the card begins, for the camera to keep clear of. */
  cardTop: Signal<number>
  preferences: Store<Preferences>
  lessons: Store<SavedLessons>
  onWalkToTeacher(): void
}

export function Hud(props: HudProps): VNode {
  const { conversation, reader, cardTop } = props
  const card = conversation.card.value
  const isOpen = card !== undefined
  const centre = useRef<HTMLDivElement>(null)
  const hasOpened = useRef(false)

  const root = useBoxes({ slot: '.card-slot' }, ({ slot }) => {
    cardTop.value = slot.height > 0 ? slot.top / innerHeight : 1
  })

  // Focus returns beside the Talk button, not onto it, so that Space still jumps.
  useLayoutEffect(() => {
    if (!isOpen && hasOpened.current && document.activeElement === document.body) {
      centre.current?.focus()
    }
    hasOpened.current ||= isOpen
  }, [isOpen])

  return (
    <div ref={root} class={isOpen ? 'hud hud-with-card' : 'hud'}>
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
      <div class="card-slot">
        {card?.kind === 'question' && (
          <QuestionCard {...card} conversation={conversation} reader={reader} />
        )}
        {card?.kind === 'ending' && <EndingCard result={card.result} conversation={conversation} />}
      </div>
      <Toolbar
        conversation={conversation}
        preferences={props.preferences}
        lessons={props.lessons}
      />
      <TouchControls input={props.input} isCompact={isOpen} />
    </div>
  )
}
