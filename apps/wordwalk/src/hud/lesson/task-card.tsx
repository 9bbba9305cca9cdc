import { describeGlimpse } from '@lexicade/classroom/clue'
import { PhraseText } from '@lexicade/classroom/phrase-text'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { checkIcon, nextIcon, soundIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ShownTask } from '../../play/conversation.ts'
import { Card } from '../card.tsx'
import { Choices } from '../choices.tsx'
import { FeedbackText } from './feedback-text.tsx'
import { OrderBlocks } from './order-blocks.tsx'
import type { LessonProps } from './props.ts'
import { SpellBlocks } from './spell-blocks.tsx'
import './task-card.css'

type TaskCardProps = LessonProps & { card: ShownTask }

/** `isCovered` hides a word that stands in for its sound, once the pupil has begun to spell it. */
function Prompt({
  card,
  play: { voice },
  isCovered,
}: TaskCardProps & { isCovered: boolean }): VNode {
  const { task } = card
  const { picture, prompt, clue } = task
  const standIn = voice.standIn(task)
  return (
    <div class="prompt" data-kind={task.kind}>
      {picture && <img key={picture.url} src={picture.url} alt={picture.description} />}
      {voice.canHear(task.heard) && (
        <Button
          aria-label="Hear it again"
          icon={soundIcon}
          variant="primary"
          onClick={() => voice.readAloud(card)}
        >
          {!prompt && !picture && 'Hear it again'}
        </Button>
      )}
      <div>
        <PhraseText class="question" phrase={prompt ?? (isCovered ? undefined : standIn)} />
        <PhraseText class="clue" phrase={clue} />
        {task.kind === 'meet' && <PhraseText class="example" phrase={task.example} />}
        {standIn && task.kind === 'spell' && <p class="clue">{describeGlimpse(isCovered)}</p>}
      </div>
    </div>
  )
}

export function TaskCard(props: TaskCardProps): VNode {
  const { card, play, lesson } = props
  const { conversation } = props.game
  const { task, feedback } = card
  const step = `${task.index} ${feedback?.verdict}`
  // Kept with its step, so that the next task begins empty.
  const [draft, setDraft] = useState({ step, text: '' })
  const text = draft.step === step ? draft.text : ''
  const setText = (next: string): void => setDraft({ step, text: next })
  const check = (): void => {
    conversation.answer(text)
    if (text.trim()) setText('')
  }

  const isBuilt = (task.kind === 'spell' || task.kind === 'order') && !feedback
  const canRead = play.voice.canReadAloud(card) && !play.voice.canHear(task.heard)
  const tools = canRead && (
    <IconButton
      label="Read aloud"
      icon={soundIcon}
      variant="quiet"
      onClick={() => play.voice.readAloud(card)}
    />
  )
  const footer = (
    <>
      {feedback ? <FeedbackText task={task} feedback={feedback} /> : <p class="card-hint" />}
      {isBuilt && (
        <Button
          key={step}
          variant="primary"
          icon={checkIcon}
          disabled={text.trim() === ''}
          onClick={check}
        >
          {lesson.course.options.mode === 'test' ? 'Answer' : 'Check'}
        </Button>
      )}
      {(feedback || task.kind === 'meet') && (
        <Button key={step} variant="primary" icon={nextIcon} onClick={conversation.moveOn}>
          Next
        </Button>
      )}
    </>
  )

  return (
    <Card
      heading={task.heading}
      step={step}
      hasOwnFocus={isBuilt && task.kind === 'spell'}
      tools={tools}
      footer={footer}
      onClose={conversation.close}
    >
      <Prompt {...props} isCovered={task.kind === 'spell' && text !== ''} />
      {task.kind === 'choice' && !task.isWalked && (
        <Choices key={task.index} task={task} feedback={feedback} onChoose={conversation.answer} />
      )}
      {task.kind === 'spell' && (
        <SpellBlocks
          key={step}
          task={task}
          feedback={feedback}
          text={text}
          onChange={setText}
          onCheck={check}
        />
      )}
      {task.kind === 'order' && (
        <OrderBlocks
          key={step}
          task={task}
          feedback={feedback}
          onChange={setText}
          onCheck={check}
        />
      )}
    </Card>
  )
}
