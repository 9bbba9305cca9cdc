import type { VNode } from 'preact'
import { saveTrouble } from '../shell/save-status.ts'

/** An editor's line about saving, which says "saved" only while that is true. */
export function SaveNote({ class: extra = '' }: { class?: string }): VNode {
  return saveTrouble.value ? (
    <p class={`lx-note lx-problem ${extra}`}>Not saved: this browser cannot store your changes.</p>
  ) : (
    <p class={`lx-note ${extra}`}>Saved on this device as you type.</p>
  )
}
