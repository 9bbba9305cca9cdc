import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { retryIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import { Star } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Showing } from '../play/game.ts'
import { replayFragment } from '../play/links.ts'
import { firstNonWord, rate, SHORTEST_WORD, winOf, type Win } from '../rules/rating.ts'
import { inkUsed } from '../sim/drops.ts'
import { Chat } from '../story/chat.tsx'
import { EXCHANGES } from '../story/story.ts'
import type { Services } from './services.ts'
import './result-dialog.css'

const TITLES = ['Delivered!', 'Well put!', 'Word perfect!']

interface Goal {
  name: string
  detail: string
  isMet: boolean
}

function wordGoal(win: Win, { words, hasFailed }: Services['dictionary']): Goal {
  const name = 'Real words'
  if (!words.value) {
    return {
      name,
      isMet: false,
      detail: hasFailed.value ? 'To be checked once online' : 'Checking…',
    }
  }
  const miss = firstNonWord(win, words.value)
  if (miss === undefined) return { name, isMet: true, detail: win.words.join(' ') }
  const fault = miss.length < SHORTEST_WORD ? `is under ${SHORTEST_WORD} letters` : 'is not one'
  return { name, isMet: false, detail: `“${miss}” ${fault}` }
}

function Goals({ goals }: { goals: Goal[] }): VNode {
  return (
    <ul class="goals" aria-live="polite">
      {goals.map(({ name, detail, isMet }, at) => (
        <li>
          <span role="img" aria-label={isMet ? 'Earned' : 'Not earned'}>
            <Star isEarned={isMet} size={52} order={at} />
          </span>
          <b>{name}</b> <small>{detail}</small>
        </li>
      ))}
    </ul>
  )
}

interface ResultProps extends Omit<Services, 'page'> {
  round: Showing
  onMessage(): void
}

export function ResultDialog({
  round,
  game,
  saves,
  dictionary,
  screens,
  onMessage,
}: ResultProps): VNode {
  const shell = useShell()
  const { level, occasion } = round
  const attempt = round.attempt.peek()
  const win = winOf(level, attempt)
  const isStory = occasion.kind === 'story'
  const turn = saves.progress.state.value.won.findIndex(({ id }) => id === level.id)
  const exchange = isStory && saves.options.state.value.showsStory ? EXCHANGES[turn] : undefined
  const next = isStory && game.levels[occasion.index + 1] ? occasion.index + 1 : undefined
  const goals = [
    { name: 'Solved', detail: 'Every star', isMet: true },
    {
      name: `Par ${level.par}`,
      detail: `You used ${inkUsed(attempt.drops)}`,
      isMet: win.isWithinPar,
    },
    wordGoal(win, dictionary),
  ]
  useEffect(() => void dictionary.load(), [dictionary])

  function retry(): void {
    shell.dialogs.close()
    round.play({ type: 'retry' })
  }

  function share(): Promise<void> {
    const fragment = replayFragment(isStory ? level.id : level, attempt.drops)
    return offerLink(shell, { title: 'Share this replay', fragment })
  }

  function goOn(): void {
    if (next !== undefined) return screens.showLevel(next)
    shell.dialogs.close()
    void screens.showLevels()
  }

  const actions = (
    <>
      <IconButton label="Play again" icon={retryIcon} onClick={retry} />
      <IconButton label="Share the replay" icon={shareIcon} onClick={share} />
      <Button variant="primary" autofocus onClick={goOn}>
        {next === undefined ? 'All levels' : 'Next level'}
      </Button>
    </>
  )
  return (
    <Dialog
      title={TITLES[rate(win, dictionary.words.value) - 1] ?? ''}
      actions={actions}
      columns={exchange !== undefined}
      class="result"
    >
      <Goals goals={goals} />
      {exchange && <Chat exchange={exchange} onMessage={onMessage} />}
      {exchange && exchange === EXCHANGES.at(-1) && <p class="the-end">The end</p>}
    </Dialog>
  )
}
