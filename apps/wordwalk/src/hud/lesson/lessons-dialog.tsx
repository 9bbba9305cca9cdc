import { createCourse } from '@lexicade/classroom/course'
import { HostedSection } from '@lexicade/classroom/hosted-section'
import { OpenFileButton } from '@lexicade/classroom/open-file-button'
import { keyFor, type PupilId } from '@lexicade/classroom/pupils'
import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { backIcon, bookIcon, editIcon, retryIcon } from '@lexicade/ui-kit/icons'
import { MoreGamesButton } from '@lexicade/ui-kit/more-games'
import { isWordList } from '@lexicade/word-data/material'
import { readyFragment } from '@lexicade/word-data/material-link'
import { pictureUrl } from '@lexicade/word-data/pictures'
import { LEVEL_NAMES, READY_LESSONS, type ReadyLesson } from '@lexicade/word-data/ready-lessons'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { createLessonQuiz } from '../../rules/lesson/lesson-quiz.ts'
import { positionFormat, warmUpFormat } from '../../save.ts'
import './lessons-dialog.css'

/** The pupil whose lesson is in play, who goes on to the next without being asked again. */
function presentPupil({ host }: Game): PupilId | undefined {
  const { route, content } = host.round.peek()
  const isPupil = route.play !== 'test' && content.lesson?.course.options.mode !== 'projector'
  return isPupil ? content.lesson?.pupil : undefined
}

function openLesson(game: Game, fragment: string): Promise<void> {
  return game.host.open({ kind: 'material', fragment, pupil: presentPupil(game) })
}

/** From 0 to 1, for the present pupil alone. */
function progressIn({ material }: ReadyLesson, game: Game): number | undefined {
  const pupil = presentPupil(game)
  if (pupil === undefined) return undefined
  const course = createCourse(material)
  const saved = game.saves.lessons.state.value.find(({ id }) => id === keyFor(course.id, pupil))
  return saved && createLessonQuiz(course, pupil).progressOf(saved.progress)
}

/** A word list shows its first picture. */
function LessonPicture({ material }: ReadyLesson): VNode {
  const name = isWordList(material) && material.entries.find(({ picture }) => picture)?.picture
  const url = name && pictureUrl(name)
  if (url) return <img class="lesson-picture" src={url} alt="" loading="lazy" />
  return (
    <span class="lesson-picture">
      <Icon path={bookIcon} />
    </span>
  )
}

function LessonLink({ ready, game }: { ready: ReadyLesson; game: Game }): VNode {
  const { topic, material } = ready
  const progress = progressIn(ready, game)
  const fragment = readyFragment(ready.id)

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    void openLesson(game, fragment)
  }

  return (
    <a class="lesson-link" data-topic={topic} href={fragment} onClick={open}>
      <LessonPicture {...ready} />
      <span>
        {material.title}{' '}
        <small>
          {topic} ·{' '}
          {isWordList(material)
            ? `${material.entries.length} words`
            : `${material.questions.length} questions`}
        </small>
      </span>
      {progress !== undefined && (
        <span class="lesson-done">
          {progress === 1 ? 'Done' : `${Math.floor(progress * 100)}%`}
        </span>
      )}
    </a>
  )
}

function ClearWarmUpDialog({ game: { host, saves } }: { game: Game }): VNode {
  function clear(): void {
    saves.position.update(positionFormat.initial)
    saves.warmUp.update(warmUpFormat.initial)
    void host.openHome()
  }
  return (
    <ConfirmDialog title="New pupil?" cancel="Cancel" confirm="Start again" onConfirm={clear}>
      <p>This clears the warm-up’s stars on this device.</p>
    </ConfirmDialog>
  )
}

export function LessonsDialog({ game }: { game: Game }): VNode {
  const { dialogs, urlOf } = useShell()
  const { host } = game

  return (
    <Dialog title="Lessons" size="wide">
      <div class="lx-row lesson-actions">
        <LinkButton icon={editIcon} href={urlOf('teacher/')}>
          For teachers
        </LinkButton>
        {host.round.value.route.kind === 'warm-up' ? (
          <Button icon={retryIcon} onClick={() => dialogs.open(<ClearWarmUpDialog game={game} />)}>
            New pupil
          </Button>
        ) : (
          <Button icon={backIcon} onClick={host.openHome}>
            Warm-up
          </Button>
        )}
        <OpenFileButton
          label="Open a lesson file"
          open={({ fragment }) => openLesson(game, fragment)}
        />
        <MoreGamesButton />
      </div>
      <HostedSection />
      {Object.entries(LEVEL_NAMES).map(([level, name]) => (
        <section key={level} class="lesson-level">
          <h3>
            {level} · {name}
          </h3>
          {READY_LESSONS.filter((ready) => ready.level === level).map((ready) => (
            <LessonLink key={ready.id} ready={ready} game={game} />
          ))}
        </section>
      ))}
    </Dialog>
  )
}
