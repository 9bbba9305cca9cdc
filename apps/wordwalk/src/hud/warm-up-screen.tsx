import { useBoxes } from '@lexicade/ui-kit/boxes'
import { Button } from '@lexicade/ui-kit/button'
import type { HudProps } from '@lexicade/ui-kit/game'
import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import type { Feedback } from '../play/conversation.ts'
import type { ChoiceTask } from '../rules/task.ts'
import { VERDICT_TEXTS } from '../rules/wording.ts'
import type { Layout } from '../view/scene.ts'
import { Card } from './card.tsx'
import { Choices } from './choices.tsx'
import { ReviewButton } from './review-button.tsx'
import { TalkButton } from './talk-button.tsx'
import { Toolbar } from './toolbar.tsx'
import { TouchControls } from './touch-controls.tsx'

interface QuestionCardProps extends Pick<Game, 'conversation'> {
  task: ChoiceTask
  feedback?: Feedback
  isFlat: boolean
}

function QuestionCard({ task, feedback, conversation, isFlat }: QuestionCardProps): VNode {
  const footer = (
    <>
      <p class="card-hint">
        {isFlat
          ? 'Read the question, then answer.'
          : 'Walk around the room, read the board, then answer.'}
      </p>
      {feedback?.waits && (
        <Button variant="primary" onClick={conversation.moveOn}>
          Continue
        </Button>
      )}
    </>
  )
  return (
    <Card heading={task.heading} step={feedback} footer={footer} onClose={conversation.close}>
      <p class="question">{task.prompt?.text}</p>
      {/* The card grows upward, so from here this moves no choice from under a finger. */}
      {feedback && (
        <p class="feedback" data-verdict={feedback.verdict}>
          <strong>{VERDICT_TEXTS[feedback.verdict]}</strong> <bdi>{task.explanation}</bdi>
        </p>
      )}
      <Choices task={task} feedback={feedback} onChoose={conversation.answer} />
    </Card>
  )
}

export function WarmUpScreen({ game, onLayout }: HudProps<Game, Layout>): VNode {
  const { host, conversation, saves } = game
  const card = conversation.card.value
  const isFlat = game.isFlat.value
  const isOpen = card !== undefined
  const root = useBoxes({ slot: '.card-slot' }, ({ slot }) =>
    onLayout({ cardTop: slot.height > 0 ? slot.top / innerHeight : 1 }),
  )

  return (
    <div ref={root} class={isOpen ? 'hud hud-with-card' : 'hud'}>
      <header class="panel panel-title">
        <h1>WordWalk Classroom</h1>
        <div class="progress">
          <p>{conversation.progress.value}</p>
          <span key={saves.warmUp.state.value.stars} class="progress-star">
            <Icon path={starIcon} size={14} filled />
          </span>
        </div>
        <p class="visually-hidden">The board says: {host.round.value.content.quiz.title}</p>
      </header>
      <p class="panel panel-help">
        {isFlat
          ? 'Tap Interact to talk to the teacher.'
          : 'Walk with the joystick or WASD. Go to the teacher and tap Interact.'}
      </p>
      <TalkButton game={game} isNear={game.isNearTeacher.value} />
      <div class="card-slot">
        {card?.kind === 'task' && card.task.kind === 'choice' && (
          <QuestionCard
            task={card.task}
            feedback={card.feedback}
            conversation={conversation}
            isFlat={isFlat}
          />
        )}
      </div>
      <div class="toolbar">
        <ReviewButton game={game} />
        <Toolbar game={game} />
      </div>
      {!isFlat && <TouchControls controls={game.controls} isCompact={isOpen} />}
    </div>
  )
}
