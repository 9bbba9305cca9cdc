import type { VNode } from 'preact'

/** The page's heading. Its style sheet sizes it by its length. */
export function LevelName({ name }: { name: string }): VNode {
  const shown = name.trim() || 'Untitled'
  return <h1 style={{ '--characters': shown.length }}>{shown}</h1>
}
