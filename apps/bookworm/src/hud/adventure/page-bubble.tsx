import { disposeAll } from '@lexicade/engine-core/listen'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { FEATURES } from '../../rules/adventure/page-wording.ts'
import { offBoardMessage, refusalMessage } from '../../rules/wording.ts'
import { Bubble } from '../bubble.tsx'
import { flameIcon } from '../icons.ts'
import type { PageProps } from './load-page.ts'
import { remarkOnPage } from './page-remarks.ts'

const NOTICE_MS = 3200

/** Why a word was turned down, or the rule of a tile that cannot be chosen, for a moment. */
function useNotice({ host, speller }: PageProps['game']): string | undefined {
  const { messages } = useShell()
  const notice = useSignal<string | undefined>(undefined)
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function show(text?: string): void {
      notice.value = text
      clearTimeout(timer)
      if (text) timer = setTimeout(show, NOTICE_MS)
    }
    function explain(cell: number): void {
      const trait = asPageRound(host.state.peek()).board[cell]?.trait
      if (!trait || trait === 'gap') return
      show(FEATURES[trait].rule)
      messages.announce(FEATURES[trait].rule)
    }
    return disposeAll(
      host.onEvent((event) =>
        show(event.type === 'refused' ? refusalMessage(event.word) : undefined),
      ),
      speller.onOffBoard((word) => show(offBoardMessage(word))),
      speller.onBlocked(explain),
      speller.onEdit(() => show()),
    )
  }, [])
  return notice.value
}

/** The usual bubble while a word is being spelled, and the page's own remarks between words. */
export function PageBubble({ game, page }: PageProps): VNode {
  const notice = useNotice(game)
  if (game.speller.verdict.value.status !== 'empty' || game.isLookingUp.value)
    return <Bubble {...game} />
  const { text, isAlarm } = notice
    ? { text: notice, isAlarm: false }
    : remarkOnPage(page, asPageRound(game.host.state.value))
  return (
    <section
      class={`bubble page-bubble ${isAlarm ? 'bubble-alarm' : ''}`}
      aria-label="Current word"
    >
      <p
        class={`bubble-remark ${notice ? 'bubble-refusal' : ''}`}
        key={text}
        style={{ '--letters': text.length }}
      >
        {isAlarm && <Icon path={flameIcon} />}
        <span>{text}</span>
      </p>
    </section>
  )
}
