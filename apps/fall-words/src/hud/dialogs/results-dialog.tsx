import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { retryIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import { Star } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { LEVEL_INDEX } from '../../content/level-index.ts'
import type { Game } from '../../game.ts'
import { replayOf } from '../../routes.ts'
import { firstNonWord, rate, SHORTEST_WORD, starsFor, winOf, type Win } from '../../rules/rating.ts'
import { deliveredBy } from '../../rules/story-progress.ts'
import { inkUsed } from '../../sim/drops.ts'
import { showLevels } from '../open-dialogs.tsx'
import { Delivery } from '../story/delivery.tsx'
import './results-dialog.css'

const TITLES = ['Delivered!', 'Well put!', 'Word perfect!']

interface Goal {
  name: string
  detail: string
  isMet: boolean
}

function wordGoal(win: Win, { words, hasFailed }: Game['dictionary']): Goal {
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
  const fault = miss.length < SHORTEST_WORD ? `is under ${SHORTEST_WORD} letters` : 'is not a word'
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

export function ResultsDialog({ game }: { game: Game }): VNode {
  const shell = useShell()
  const { host, saves, dictionary } = game
  const round = game.round.peek()
  const { level, route } = round
  const state = round.state.peek()
  const win = winOf(level, state)
  const isShipped = route.kind === 'level'
  const showsStory = isShipped && saves.options.state.value.showsStory
  const turn = showsStory ? deliveredBy(saves.progress.state.value, level.id) : undefined
  const next = isShipped && LEVEL_INDEX[route.number] ? route.number + 1 : undefined
  const { par } = starsFor(win, dictionary.words.value)
  const goals = [
    { name: 'Solved', detail: 'Every star', isMet: true },
    {
      name: `Par ${level.par}`,
      detail: win.isWithinPar && !par ? 'Only with real words' : `You used ${inkUsed(state.drops)}`,
      isMet: par,
    },
    wordGoal(win, dictionary),
  ]
  useEffect(() => void dictionary.load(), [dictionary])

  function retry(): void {
    shell.dialogs.close()
    round.play({ type: 'retry' })
  }

  function share(): void {
    if (route.kind !== 'level' && route.kind !== 'shared') return
    const fragment = host.linkTo(replayOf(route, state.drops))
    void offerLink(shell, { title: 'Share this replay', fragment })
  }

  function goOn(): void {
    if (next !== undefined) return void host.open({ kind: 'level', number: next })
    shell.dialogs.close()
    void showLevels(shell, game)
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
      columns={turn !== undefined}
      class="result"
    >
      <Goals goals={goals} />
      {turn !== undefined && <Delivery turn={turn} />}
    </Dialog>
  )
}
