import type { VNode } from 'preact'

/** The page's one dialog, which `live/notice.ts` fills in. */
export function Notice(): VNode {
  return (
    <dialog class="notice" aria-labelledby="notice-title">
      <div class="lx-stack">
        <h2 id="notice-title" data-slot="title" />
        <p data-slot="message" />
        <textarea class="lx-field" aria-label="Text to copy" rows={5} readonly />
        <div class="lx-row">
          <button type="button" class="button" name="close">
            Close
          </button>
          <button type="button" class="button button-primary" name="action" data-slot="action" />
        </div>
      </div>
    </dialog>
  )
}
