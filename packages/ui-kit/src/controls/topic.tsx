import type { ComponentChildren, VNode } from 'preact'
import './topic.css'

interface TopicProps {
  title: string
  /** A letter or an icon, shown on a tile of `colour`. */
  face: ComponentChildren
  colour: string
  children: ComponentChildren
}

/** One point of a game's help. */
export function Topic({ title, face, colour, children }: TopicProps): VNode {
  return (
    <section class="lx-topic">
      <span aria-hidden="true" style={{ background: colour }}>
        {face}
      </span>
      <h3>{title}</h3>
      <p>{children}</p>
    </section>
  )
}
