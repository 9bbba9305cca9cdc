import { disposeAll } from '@lexicade/engine-core/listen'
import { useShell } from '@lexicade/ui-kit/context'
import { useSignal } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import { offBoardMessage, refusalMessage } from '../rules/wording.ts'

const REFUSAL_MS = 2200
const RULE_MS = 3200

/** For a moment: why a word was turned down, or the rule of a tile that could not be chosen. */
export function useNotice(
  { host, speller }: Game,
  ruleOf?: (cell: number) => string | undefined,
): string | undefined {
  const { messages } = useShell()
  const notice = useSignal<string | undefined>(undefined)
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function show(text?: string, ms = REFUSAL_MS): void {
      notice.value = text
      clearTimeout(timer)
      if (text) timer = setTimeout(() => show(), ms)
    }
    function explain(cell: number): void {
      const rule = ruleOf?.(cell)
      if (!rule) return
      show(rule, RULE_MS)
      messages.announce(rule)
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
