import { IconButton } from '@lexicade/ui-kit/button'
import { focusHome } from '@lexicade/ui-kit/focus'
import { closeIcon } from '@lexicade/ui-kit/icons'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import './card.css'

interface CardProps {
  heading: string
  /** Whenever this changes, the card takes the focus, as the button that had it has gone. */
  step: unknown
  /** Whether something inside, such as a field, is marked `data-focus-home`. */
  hasOwnFocus?: boolean
  tools?: ComponentChildren
  footer: ComponentChildren
  onClose(): void
  children: ComponentChildren
}

/** Not a modal dialog: the pupil may walk about while it is open. */
export function Card(props: CardProps): VNode {
  const { heading, step, hasOwnFocus, tools, footer, onClose, children } = props
  const body = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    focusHome()
    const feedback = body.current?.querySelector<HTMLElement>('.feedback')
    body.current?.scrollTo({ top: feedback?.offsetTop ?? 0 })
  }, [step])

  return (
    <section
      class="card"
      data-focus-home={!hasOwnFocus || undefined}
      tabindex={-1}
      aria-label="Lesson card"
    >
      <div class="card-head">
        <h2 dir="auto">{heading}</h2>
        {tools}
        <IconButton label="Close" icon={closeIcon} variant="quiet" onClick={onClose} />
      </div>
      <div ref={body} class="card-body" tabindex={0} role="group" aria-label={heading}>
        {children}
      </div>
      <div class="card-foot">{footer}</div>
    </section>
  )
}
