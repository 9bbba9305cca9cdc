import { Button } from '@lexicade/ui-kit/button'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import { copyText } from '@lexicade/ui-kit/share'
import { Star } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import type { Result } from '../rules/quiz.ts'
import { CRAYONS } from '../view/palette.ts'
import { Card } from './card.tsx'
import './ending-card.css'

interface EndingCardProps {
  result: Result
  game: Game
}

export function EndingCard({ result, game: { host, conversation } }: EndingCardProps): VNode {
  const isTest = host.round.value.route.play === 'test'
  const shell = useShell()
  const { code, rightFirstTime, total } = result
  useEffect(() => throwConfetti(CRAYONS), [])

  const footer = !isTest && (
    <>
      <p class="card-hint">Talk to Ms. Maya to see this code again.</p>
      <Button variant="primary" onClick={() => copyText(shell, code)}>
        Copy code
      </Button>
    </>
  )
  return (
    <Card heading="Well done!" step={code} footer={footer} onClose={conversation.close}>
      <p class="ending-score">
        <Star isEarned size={44} />
        <strong>
          {rightFirstTime} of {total}
        </strong>{' '}
        right first time
      </p>
      <div class="ending-ticket">
        <p>{isTest ? 'Test play: a pupil gets a code here' : 'Give this code to your teacher'}</p>
        {!isTest && <code>{code}</code>}
      </div>
    </Card>
  )
}
