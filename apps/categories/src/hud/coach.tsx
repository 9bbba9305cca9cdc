import { countOf } from '@lexicade/engine-core/wording'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { nextIcon } from '@lexicade/ui-kit/icons'
import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { verdictOn } from '../announcements.ts'
import type { Game, Round } from '../game.ts'
import { openHints, type Hint } from '../rules/hints.ts'
import { countMistakes, foundGroups, isOver } from '../rules/round-state.ts'
import { NEWSPAPER_RULES } from '../rules/step.ts'
import { creditOf, hintLines } from '../rules/wording.ts'
import { Advice } from './advice.tsx'
import { MarkPalette } from './marking.tsx'
import { MistakesButton } from './mistakes-button.tsx'

const MAX_ADVICE = 90

/** A second line can go: a hint's two tiles are marked anyway, and the results name the author. */
const shortened = (lines: string[]): string[] =>
  lines.join('').length > MAX_ADVICE ? lines.slice(0, 1) : lines

function adviceFor(round: Round, hint: Hint | undefined): string[] {
  const [puzzle, state] = [round.content, round.state.value]
  const left = GROUP_COUNT - foundGroups(state).length
  if (isOver(state)) return [state.isLost ? 'Here are the answers' : 'All four groups found!']
  if (hint) return shortened(hintLines(puzzle, hint))
  const credit = creditOf(puzzle)
  if (credit.length > 0 && left === GROUP_COUNT) return shortened(credit)
  return [left === GROUP_COUNT ? 'Pick four that go together' : `${countOf(left, 'group')} to go`]
}

/** The offer stands on a player's first daily, until a guess is made or the rules are changed. */
function offersNewspaperRules({ host, options }: Game, { route, state }: Round): boolean {
  const { needsSubmit, limitsMistakes } = options.state.value
  return (
    route.kind === 'daily' &&
    state.value.guesses.length === 0 &&
    !(needsSubmit && limitsMistakes) &&
    Object.keys(host.dailies.results.value).length === 0
  )
}

/** The line below the board: what to do, the latest hint, or what was wrong with a guess. */
export function Coach({ game, round }: { game: Game; round: Round }): VNode {
  const { messages } = useShell()
  const state = round.state.value
  const verdict = useSignal<string | undefined>(undefined)
  const stepsBack = useSignal(0)
  useLayoutEffect(() => {
    verdict.value = undefined
    return round.onEvent((event) => {
      verdict.value = verdictOn(event)
      if (event.type === 'hinted') stepsBack.value = 0
      // The palette would hide a hint or a verdict.
      if (event.type === 'hinted' || verdict.value) game.pen.value = undefined
    })
  }, [game, round, verdict, stepsBack])

  const hints = openHints(state)
  const hint = hints.at(-1 - (stepsBack.value % hints.length))
  const isLimited = game.options.state.value.limitsMistakes
  const showsHint = hint && !verdict.value
  if (game.pen.value && !isOver(state)) return <MarkPalette pen={game.pen} />

  function takeOffer(): void {
    game.options.update(() => NEWSPAPER_RULES)
    messages.toast('Submit, four mistakes, and a wrong guess stays selected. See Settings.')
  }

  const hasOffer = !hint && offersNewspaperRules(game, round)
  const hasOtherHints = Boolean(showsHint) && hints.length > 1
  const hasTally = !showsHint || isLimited || countMistakes(state) > 0
  return (
    <Advice
      lines={adviceFor(round, hint)}
      verdict={verdict.value}
      hinted={hint?.group}
      buttonCount={Number(hasOtherHints) + Number(hasTally)}
    >
      {hasOtherHints && (
        <IconButton label="Other hints" icon={nextIcon} onClick={() => stepsBack.value++} />
      )}
      {hasOffer && (
        <Button class="offer" onClick={takeOffer}>
          Newspaper rules <small>Submit, 4 mistakes</small>
        </Button>
      )}
      {!hasOffer && hasTally && <MistakesButton round={round} isLimited={isLimited} />}
    </Advice>
  )
}
