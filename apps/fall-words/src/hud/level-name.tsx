import type { VNode } from 'preact'

export const shownName = (name: string): string => name.trim() || 'Untitled'

/** The page's heading. Its style sheet sizes it by its length. */
export function LevelName({ name }: { name: string }): VNode {
  const shown = shownName(name)
  return <h1 style={{ '--characters': shown.length }}>{shown}</h1>
}
