import { NameForm } from '@lexicade/classroom/name-form'
import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { isTestUnnamed } from '../../play/conversation.ts'
import { Card } from '../card.tsx'
import type { LessonProps } from './props.ts'

/** The teaching card, or the rules of a test. */
export function IntroCard({ game: { host, conversation }, lesson }: LessonProps): VNode {
  const { course, register, pupil } = lesson
  const isTest = course.options.mode === 'test'
  const needsName = isTestUnnamed(host)
  const giveName = (name: string): void =>
    register.pupils.update((all) => [...all, { id: pupil, name }])
  const footer = (
    <>
      <p class="card-hint">
        {isTest && 'This test is not cheat-proof. It trusts you to work alone.'}
      </p>
      {!needsName && (
        <Button variant="primary" icon={playIcon} onClick={conversation.moveOn}>
          Start
        </Button>
      )}
    </>
  )
  const rules = `There ${course.items.length === 1 ? 'is' : 'are'} ${countOf(course.items.length, 'question')}.
You have one try, and you cannot go back.
You will see the answers at the end.`
  return (
    <Card
      heading={isTest ? 'A test' : 'Before we start'}
      step="intro"
      footer={footer}
      onClose={conversation.close}
    >
      <div class="intro">
        {(isTest ? rules : (course.material.intro ?? '')).split(/\n+/).map((line, at) => (
          <p key={at} dir="auto">
            {line}
          </p>
        ))}
      </div>
      {needsName && (
        <NameForm pupils={register.pupils.state.value} action="Next" isRequired onName={giveName} />
      )}
    </Card>
  )
}
