import { Button } from '@lexicade/ui-kit/button'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import { copyIcon, retryIcon } from '@lexicade/ui-kit/icons'
import { copyText } from '@lexicade/ui-kit/share'
import { Star } from '@lexicade/ui-kit/stars'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { practiceRoute } from '../../play/lesson/pupils.ts'
import type { Result } from '../../rules/quiz.ts'
import { BRIGHT_COLOURS } from '../../view/palette.ts'
import { Card } from '../card.tsx'
import type { LessonProps } from './props.ts'
import './ending-card.css'

/** What was to be learned, and what goes with it. */
function describeItem(material: Material, item: number): [answer: string, note?: string] {
  if (isWordList(material))
    return [material.entries[item]?.term ?? '', material.entries[item]?.meaning]
  const { prompt, choices = [], correct = [] } = material.questions[item] ?? {}
  return [correct.map((choice) => choices[choice]).join(' / '), prompt]
}

function Ticket({ code }: { code: string }): VNode {
  const shell = useShell()
  return (
    <div class="ending-ticket">
      <div>
        <p>Give this code to your teacher</p>
        <code>{code}</code>
      </div>
      <Button icon={copyIcon} aria-label="Copy code" onClick={() => copyText(shell, code)} />
    </div>
  )
}

export function EndingCard({ game, lesson, result }: LessonProps & { result: Result }): VNode {
  const { host, conversation } = game
  const { code, total, missed } = result
  const { play } = host.round.value.route
  const { material, options } = lesson.course
  useEffect(() => throwConfetti(BRIGHT_COLOURS), [])

  const practice = practiceRoute(lesson.fragment, missed, lesson.pupil)
  const again = {
    ...host.round.value.route,
    pupil: lesson.pupil,
    play: play === 'test' ? play : 'replay',
  } as const
  const footer = (
    <>
      <p class="card-hint">{code && play === 'first' && 'Talk to Ms. Maya to see this again.'}</p>
      {missed.length > 0 ? (
        <Button
          variant="primary"
          icon={retryIcon}
          onClick={() => host.open(play === 'test' ? { ...practice, play } : practice)}
        >
          Practise these
        </Button>
      ) : (
        options.mode !== 'test' && (
          <Button icon={retryIcon} onClick={() => host.open(again)}>
            Play again
          </Button>
        )
      )}
    </>
  )
  return (
    <Card heading="Well done!" step="ending" footer={footer} onClose={conversation.close}>
      <p class="ending-score">
        <Star isEarned size={40} />
        <strong>
          {total - missed.length} of {total}
        </strong>{' '}
        right first time
      </p>
      {code && play === 'first' && <Ticket code={code} />}
      {code && play !== 'first' && (
        <p class="ending-note">
          {play === 'test'
            ? 'Test play: a pupil gets a code here.'
            : 'A replay gives no new code. Your first one stands.'}
        </p>
      )}
      {missed.length > 0 && (
        <ul class="ending-missed" aria-label="To practise">
          {missed.map((item) => {
            const [answer, note] = describeItem(material, item)
            return (
              <li key={item}>
                <b dir="auto">{answer}</b> <bdi>{note}</bdi>
              </li>
            )
          })}
        </ul>
      )}
    </Card>
  )
}
