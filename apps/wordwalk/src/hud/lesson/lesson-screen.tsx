import type { MaterialRoute } from '@lexicade/classroom/route'
import { PupilButton } from '@lexicade/classroom/who-is-playing'
import { PLAY_NAMES } from '@lexicade/engine-core/route'
import { useShell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { canTalk } from '../../play/conversation.ts'
import type { Layout } from '../../view/scene.ts'
import { TalkButton } from '../talk-button.tsx'
import { Toolbar } from '../toolbar.tsx'
import { TouchControls } from '../touch-controls.tsx'
import { EndingCard } from './ending-card.tsx'
import { instructionFor } from './instructions.ts'
import { IntroCard } from './intro-card.tsx'
import type { LessonProps } from './props.ts'
import { dueDecks, ReviewDialog } from './review-dialog.tsx'
import { Signs } from './signs.tsx'
import { TaskCard } from './task-card.tsx'
import { useSceneSlot } from './use-scene-slot.ts'
import './lesson-screen.css'

function markOf({ game, lesson }: LessonProps): string | undefined {
  const { play } = game.host.round.value.route
  const { mode, only } = lesson.course.options
  if (play === 'test') return PLAY_NAMES.test
  if (only) return 'Practice'
  if (play === 'replay') return PLAY_NAMES.replay
  return mode === 'test' ? 'Test' : undefined
}

/** A pupil who has words to review is offered that first, but not before a test. */
function WhoIsPlaying({ game, lesson }: LessonProps): VNode {
  const { dialogs, today } = useShell()
  const { host, saves } = game

  async function choose(route: MaterialRoute): Promise<void> {
    const { pupil = 0 } = route
    await host.redirect(route)
    const isDue = !lesson.course.options.mode && dueDecks(saves, pupil, today.peek()).length > 0
    if (isDue) dialogs.open(<ReviewDialog game={game} pupil={pupil} />)
  }

  return <PupilButton assignment={lesson} onChoose={choose} />
}

export function LessonScreen({ onLayout, ...props }: LessonProps & HudProps<Game, Layout>): VNode {
  const { game, lesson, play } = props
  const { host, conversation } = game
  const card = play.card.value
  const task = card?.kind === 'task' ? card.task : undefined
  const isWalking = play.walk.spots.value.length > 0
  const isNear = canTalk(game)
  const [mark, name] = [markOf(props), lesson.register.nameOf(lesson.pupil)]
  const root = useSceneSlot(onLayout)

  return (
    <div ref={root} class="hud lesson" data-card={card && (isWalking ? 'walk' : card.kind)}>
      <header class="panel panel-title">
        <h1 dir="auto">{lesson.quiz.title}</h1>
        <div class="progress">
          {mark && <span class="test-mark">{mark}</span>}
          <p>{conversation.progress.value}</p>
          {name && <bdi class="pupil-name">{name}</bdi>}
        </div>
      </header>
      <p class="panel panel-help">
        {instructionFor(card, isNear, play.voice.canHear(task?.heard))}
      </p>
      <div class="scene-slot" />
      <TalkButton game={game} isNear={isNear} />
      <div class="card-slot">
        {card?.kind === 'intro' && <IntroCard {...props} />}
        {card?.kind === 'task' && <TaskCard {...props} card={card} />}
        {card?.kind === 'ending' && <EndingCard {...props} result={card.result} />}
      </div>
      {isWalking && card?.kind === 'task' && card.task.kind === 'choice' && (
        <Signs key={card.task.index} task={card.task} feedback={card.feedback} play={play} />
      )}
      <div class="toolbar">
        <Toolbar game={game}>
          {host.round.value.route.play !== 'test' && <WhoIsPlaying {...props} />}
        </Toolbar>
      </div>
      {(!card || isWalking) && !game.isFlat.value && (
        <TouchControls controls={game.controls} isCompact={isWalking} />
      )}
    </div>
  )
}
