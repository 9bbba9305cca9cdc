import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { Card } from '../card.tsx'
import type { LessonProps } from './props.ts'

/** The teaching card, or the rules of a test. */
export function IntroCard({ game: { conversation }, lesson: { course } }: LessonProps): VNode {
  const isTest = course.options.mode === 'test'
  const footer = (
    <>
      <p class="card-hint">
        {isTest && 'This test is not cheat-proof. It trusts you to work alone.'}
      </p>
      <Button variant="primary" icon={playIcon} onClick={conversation.moveOn}>
        Start
      </Button>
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
    </Card>
  )
}
