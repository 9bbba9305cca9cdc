import { InputError } from '@lexicade/engine-core/input-error'
import * as v from 'valibot'
import { levelSchema } from '../content/level.ts'
import { levelContent, withMechanics, type Content } from '../hud/load-content.ts'
import { isEditing, type Route } from '../routes.ts'
import type { Saves } from '../save.ts'
import type { EditorPage } from './edit-screen.tsx'

export interface DraftContent extends Content {
  /** The editor comes with a draft, and with its test. */
  editor?: EditorPage
}

/** Gives a draft to edit or to test. The editor downloads with the first one. */
export function createLoadDraft(
  saves: Saves,
): (route: Extract<Route, { kind: 'editor' }>) => Promise<DraftContent> {
  let editor: EditorPage | undefined
  return async (route) => {
    const { createEditorPage } = await import('./edit-screen.tsx')
    editor ??= createEditorPage(saves.drafts)
    editor.drafts.open(route.draft)
    const level = editor.level.peek()
    const fault = route.play === 'test' && v.safeParse(levelSchema, level).issues?.[0]
    if (fault) throw new InputError(fault.message)
    const content = isEditing(route)
      ? { ...levelContent(route, level), Screen: editor.Screen }
      : levelContent(route, level, editor.startTest)
    return { ...(await withMechanics(content)), editor }
  }
}
