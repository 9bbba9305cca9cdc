import { EndingActions, EndingSummary, type EndingProps } from '@lexicade/classroom/ending'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Result } from '../../rules/quiz.ts'
import { BRIGHT_COLOURS } from '../../view/palette.ts'
import { Card } from '../card.tsx'
import type { LessonProps } from './props.ts'

export function EndingCard({ game, lesson, result }: LessonProps & { result: Result }): VNode {
  const { host, conversation } = game
  const { play } = host.round.value.route
  const ending: EndingProps = { assignment: lesson, results: result.items, play, open: host.open }
  useEffect(() => throwConfetti(BRIGHT_COLOURS), [])

  return (
    <Card
      heading="Well done!"
      step="ending"
      footer={<EndingActions {...ending} />}
      onClose={conversation.close}
    >
      <EndingSummary {...ending} />
    </Card>
  )
}
