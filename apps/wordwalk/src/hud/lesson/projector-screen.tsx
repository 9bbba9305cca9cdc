import { onGameKey } from '@lexicade/engine-core/keys'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { focusHome } from '@lexicade/ui-kit/focus'
import type { HudProps } from '@lexicade/ui-kit/game'
import { backIcon, nextIcon, retryIcon, soundIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import type { Game } from '../../game.ts'
import type { Card } from '../../play/conversation.ts'
import { digitOf } from '../../play/keys.ts'
import { describeWinners } from '../../rules/lesson/projector-quiz.ts'
import { isProjectorState, type ProjectorAction } from '../../rules/quiz.ts'
import { answersOf } from '../../rules/task.ts'
import { describeTask } from '../../rules/wording.ts'
import { BRIGHT_COLOURS } from '../../view/palette.ts'
import type { Layout } from '../../view/scene.ts'
import { Toolbar } from '../toolbar.tsx'
import type { LessonProps } from './props.ts'
import { Teams } from './teams.tsx'
import { useSceneSlot } from './use-scene-slot.ts'
import './projector-screen.css'

/** A presenter's remote sends Page Down and Page Up. */
const FORWARD_KEYS = [' ', 'Enter', 'ArrowRight', 'PageDown']
const BACK_KEYS = ['ArrowLeft', 'PageUp', 'Backspace']

function actionFor(event: KeyboardEvent): ProjectorAction | undefined {
  if (FORWARD_KEYS.includes(event.key)) return { type: 'forward' }
  if (BACK_KEYS.includes(event.key)) return { type: 'back' }
  const digit = digitOf(event)
  // An AZERTY keyboard needs Shift to type the digit itself.
  const takesAway = event.shiftKey && event.key !== String(digit)
  return digit ? { type: 'score', team: digit - 1, points: takesAway ? -1 : 1 } : undefined
}

function forwardLabel(card: Card | undefined): string {
  if (card?.kind !== 'task') return 'Start'
  return card.feedback || card.task.kind === 'meet' ? 'Next' : 'Show answer'
}

function describeBoard(card: Card | undefined, intro: string, scores: readonly number[]): string {
  if (card?.kind !== 'task') return card?.kind === 'ending' ? describeWinners(scores) : intro
  return card.feedback
    ? `The answer is: ${answersOf(card.task).join(', or ')}`
    : describeTask(card.task)
}

/** The board holds the task, and the teacher holds the keys. */
export function ProjectorScreen({
  game,
  lesson,
  play,
  onLayout,
}: LessonProps & HudProps<Game, Layout>): VNode {
  const { host, conversation } = game
  const state = host.state.value
  const scores = isProjectorState(state) ? state.scores : []
  const card = play.card.value
  const isOver = card?.kind === 'ending'
  const root = useSceneSlot(onLayout)

  useLayoutEffect(() => {
    focusHome()
    return onGameKey((event) => {
      const action = actionFor(event)
      if (action && !event.repeat) host.dispatch(action)
      return action !== undefined
    })
  }, [host])
  useEffect(() => void (isOver && throwConfetti(BRIGHT_COLOURS)), [isOver])

  return (
    <div ref={root} class="hud projector">
      <header class="panel panel-title">
        <h1 dir="auto">{lesson.quiz.title}</h1>
        <div class="progress">
          <p>{conversation.progress.value}</p>
        </div>
      </header>
      <div class="scene-slot" tabindex={-1} data-focus-home>
        <p class="visually-hidden" aria-live="polite">
          {describeBoard(card, lesson.course.material.intro ?? '', scores)}
        </p>
      </div>
      <div class="panel projector-bar">
        <Teams scores={scores} send={host.dispatch} />
        <div class="projector-steps">
          {card?.kind === 'task' && play.voice.canReadAloud(card) && (
            <IconButton
              label="Read aloud"
              icon={soundIcon}
              onClick={() => play.voice.readAloud(card)}
            />
          )}
          <IconButton
            label="Back"
            icon={backIcon}
            onClick={() => host.dispatch({ type: 'back' })}
          />
          <Button
            key={isOver}
            variant="primary"
            icon={isOver ? retryIcon : nextIcon}
            onClick={() => host.dispatch({ type: isOver ? 'restart' : 'forward' })}
          >
            {isOver ? 'Play again' : forwardLabel(card)}
          </Button>
        </div>
        <p class="projector-keys">
          Space: show the answer, then go on · ←: back · 1 to {scores.length}: a point for that team
        </p>
      </div>
      <div class="toolbar">
        <Toolbar game={game} />
      </div>
    </div>
  )
}
