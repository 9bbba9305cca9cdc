import { Button, FileButton, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { editIcon, homeIcon, starIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import type { Lesson } from '@lexicade/word-data/lesson'
import { readyFragment } from '@lexicade/word-data/material-link'
import { LEVEL_NAMES, READY_LESSONS, type ReadyLesson } from '@lexicade/word-data/ready-lessons'
import { lessonFingerprint } from '@lexicade/word-data/result-code'
import type { VNode } from 'preact'
import { lessonFileFragment } from '../content/lesson-file.ts'
import type { Game } from '../game.ts'
import { countStars } from '../rules/lesson-rules.ts'
import { attemptsAt } from '../save.ts'
import { NewPupilButton } from './new-pupil.tsx'
import './lessons-dialog.css'

function LessonLink({ ready, game }: { ready: ReadyLesson; game: Game }): VNode {
  const { topic } = ready
  const lesson = ready.material as Lesson
  const progress = attemptsAt(game.lessons.state.value, lessonFingerprint(lesson))[0]?.state
  const fragment = readyFragment(ready.id)

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    void game.host.open({ kind: 'lesson', fragment })
  }

  return (
    <a class="lesson-link" data-topic={topic} href={fragment} onClick={open}>
      <span>
        {lesson.title} <small>{topic}</small>
      </span>
      {progress && (
        <span class="lesson-stars">
          <Icon path={starIcon} size={14} filled />
          {countStars(progress)}/{lesson.questions.length}
          <span class="visually-hidden"> stars</span>
        </span>
      )}
    </a>
  )
}

export function LessonsDialog({ game }: { game: Game }): VNode {
  const { tryOrExplain, urlOf } = useShell()
  const { host } = game
  const openFile = (file: File): Promise<void> =>
    tryOrExplain(
      async () => host.open({ kind: 'lesson', fragment: await lessonFileFragment(file) }),
      'This file did not open',
    )

  return (
    <Dialog title="Lessons" size="wide">
      <div class="lx-row lesson-actions">
        <LinkButton icon={editIcon} href={urlOf('teacher/')}>
          For teachers
        </LinkButton>
        {host.round.value.route.kind === 'warm-up' ? (
          <NewPupilButton game={game} />
        ) : (
          <Button icon={homeIcon} onClick={host.openHome}>
            Warm-up
          </Button>
        )}
        <FileButton icon={uploadIcon} onFile={openFile}>
          Open a lesson file
        </FileButton>
      </div>
      {Object.entries(LEVEL_NAMES).map(([level, name]) => (
        <section key={level} class="lesson-level">
          <h3>
            {level} · {name}
          </h3>
          {READY_LESSONS.filter(
            (ready) => ready.level === level && 'questions' in ready.material,
          ).map((ready) => (
            <LessonLink key={ready.id} ready={ready} game={game} />
          ))}
        </section>
      ))}
    </Dialog>
  )
}
