import { Button, IconButton } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, closeIcon, soundIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { spokenFeedback, spokenQuestion, VERDICT_TEXTS } from '../announcements.ts'
import type { Game } from '../game.ts'
import type { Feedback } from '../play/conversation.ts'
import type { Verdict } from '../rules/answer.ts'
import { labelOf, type Turn } from '../rules/quiz.ts'
import { Card } from './card.tsx'
import './question-card.css'

const MARKS: Record<Verdict, { icon: string; label: string }> = {
  right: { icon: checkIcon, label: 'right answer' },
  wrong: { icon: closeIcon, label: 'wrong answer' },
}

interface QuestionCardProps {
  turn: Turn
  feedback?: Feedback
  game: Game
}

function markOf(choice: number, turn: Turn, feedback: Feedback | undefined): Verdict | undefined {
  if (!feedback) return undefined
  if (turn.question.correct.includes(choice)) return 'right'
  return choice === feedback.choice ? 'wrong' : undefined
}

function Choices({ turn, feedback, game: { conversation } }: QuestionCardProps): VNode {
  return (
    <div class="choices">
      {turn.order.map((choice, place) => {
        const verdict = markOf(choice, turn, feedback)
        return (
          <button
            key={choice}
            type="button"
            class="choice"
            data-label={labelOf(turn, place)}
            data-verdict={verdict}
            aria-label={turn.question.choices[choice]}
            aria-description={verdict && MARKS[verdict].label}
            aria-keyshortcuts={String(place + 1)}
            disabled={feedback !== undefined}
            onClick={() => conversation.choose(place)}
          >
            {verdict && <Icon path={MARKS[verdict].icon} />}
            <span dir="auto">{turn.question.choices[choice]}</span>
          </button>
        )
      })}
    </div>
  )
}

export function QuestionCard(props: QuestionCardProps): VNode {
  const { turn, feedback } = props
  const { host, conversation, reader } = props.game
  const { question, picture } = turn
  const isLesson = host.round.value.route.kind === 'lesson'
  const step = `${turn.index} ${feedback?.verdict}`

  useEffect(() => {
    reader.reset()
    return reader.reset
  }, [reader, step])

  const readAloud = (): void =>
    reader.say(feedback ? spokenFeedback(turn, feedback.verdict) : spokenQuestion(turn))
  const tools = isLesson && reader.isAvailable.value && (
    <IconButton label="Read aloud" icon={soundIcon} variant="quiet" onClick={readAloud} />
  )
  const footer = (
    <>
      <p class="card-hint">Walk around the room, read the board, then answer.</p>
      {(isLesson || feedback?.waits) && (
        <Button
          variant="primary"
          class={feedback ? '' : 'reserved'}
          disabled={!feedback}
          onClick={conversation.moveOn}
        >
          {isLesson ? 'Next' : 'Continue'}
        </Button>
      )}
    </>
  )

  return (
    <Card
      heading={turn.heading}
      step={step}
      hasPicture={picture !== undefined}
      tools={tools}
      footer={footer}
      onClose={conversation.close}
    >
      <div class="question">
        {picture && <img key={picture.url} src={picture.url} alt={picture.description} />}
        <p dir="auto">{question.prompt}</p>
      </div>
      {/* The card grows upward, so from here this moves no choice from under a finger. */}
      {feedback && (
        <p class="feedback" data-verdict={feedback.verdict}>
          <strong>{VERDICT_TEXTS[feedback.verdict]}</strong> <bdi>{question.explanation}</bdi>
        </p>
      )}
      <Choices {...props} />
    </Card>
  )
}
