import type { ComponentChildren, VNode } from 'preact'

interface SheetProps {
  title: string
  children: ComponentChildren
}

export function PupilSheet({ title, children }: SheetProps): VNode {
  return (
    <section class="sheet">
      <h1 dir="auto">{title}</h1>
      <p class="blanks">
        <span>Name</span>
        <span>Date</span>
      </p>
      {children}
    </section>
  )
}

export function KeySheet({ title, children }: SheetProps): VNode {
  return (
    <section class="sheet">
      <h2>
        Answer key: <bdi>{title}</bdi>
      </h2>
      {children}
    </section>
  )
}
