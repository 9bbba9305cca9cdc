import { InputError } from '@lexicade/engine-core/input-error'
import { Button, FileButton, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { editIcon, homeIcon, starIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import { useSignal, type ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { LEVEL_NAMES, READY_LESSONS, type ReadyLesson } from '../content/ready-lessons.ts'
import { lessonFileFragment, readyLessonFragment } from '../lesson-link.ts'
import type { Conversation } from '../quiz/conversation.ts'
import { countStars } from '../rules/lesson-rules.ts'
import { lessonFingerprint } from '../rules/result-code.ts'
import { attemptsAt, type SavedLessons } from '../save.ts'
import { NewPupilButton } from './new-pupil.tsx'
import './lessons-dialog.css'

interface LessonsDialogProps {
  conversation: Pick<Conversation, 'quiz' | 'restart'>
  saved: ReadonlySignal<SavedLessons>
}

function LessonLink({ ready, saved }: { ready: ReadyLesson; saved: SavedLessons }): VNode {
  const { dialogs } = useShell()
  const { lesson, topic } = ready
  const progress = attemptsAt(saved, lessonFingerprint(lesson))[0]?.progress
  return (
    <a
      class="lesson-link"
      data-topic={topic}
      href={readyLessonFragment(ready.id)}
      onClick={dialogs.close}
    >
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

export function LessonsDialog({ conversation, saved }: LessonsDialogProps): VNode {
  const { dialogs, urlOf } = useShell()
  const problem = useSignal('')

  function play(fragment: string): void {
    dialogs.close()
    location.assign(fragment || '#')
  }

  async function openFile(file: File): Promise<void> {
    try {
      play(await lessonFileFragment(file))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problem.value = error.message
    }
  }

  return (
    <Dialog title="Lessons" size="wide">
      <div class="lx-row lesson-errands">
        <LinkButton icon={editIcon} href={urlOf('teacher/')}>
          For teachers
        </LinkButton>
        {conversation.quiz.value.kind === 'starter' ? (
          <NewPupilButton conversation={conversation} />
        ) : (
          <Button icon={homeIcon} onClick={() => play('')}>
            Warm-up
          </Button>
        )}
        <FileButton icon={uploadIcon} onFile={openFile}>
          Open a lesson file
        </FileButton>
      </div>
      {problem.value && (
        <p class="lx-problem" role="alert">
          {problem.value}
        </p>
      )}
      {Object.entries(LEVEL_NAMES).map(([level, name]) => (
        <section key={level} class="lesson-level">
          <h3>
            {level} · {name}
          </h3>
          {READY_LESSONS.filter((ready) => ready.level === level).map((ready) => (
            <LessonLink key={ready.id} ready={ready} saved={saved.value} />
          ))}
        </section>
      ))}
    </Dialog>
  )
}
