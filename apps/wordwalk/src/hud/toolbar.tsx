import type { Store } from '@lexicade/engine-core/store'
import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Toggle } from '@lexicade/ui-kit/fields'
import { bookIcon } from '@lexicade/ui-kit/icons'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { VNode } from 'preact'
import type { Conversation } from '../quiz/conversation.ts'
import type { Preferences, SavedLessons } from '../save.ts'
import { NewPupilButton } from './new-pupil.tsx'

interface ToolbarProps {
  conversation: Conversation
  preferences: Store<Preferences>
  lessons: Store<SavedLessons>
}

function CardSetting({ preferences }: Pick<ToolbarProps, 'preferences'>): VNode {
  return (
    <Toggle
      label="Keep the card open"
      note="Read each answer at your own pace"
      value={preferences.state.value.keepCardOpen}
      onChange={(keepCardOpen) => preferences.update((current) => ({ ...current, keepCardOpen }))}
    />
  )
}

export function Toolbar({ conversation, preferences, lessons }: ToolbarProps): VNode {
  const { dialogs } = useShell()

  async function openLessons(): Promise<void> {
    const { LessonsDialog } = await import('./lessons-dialog.tsx')
    if (dialogs.isOpen.peek()) return
    dialogs.open(<LessonsDialog conversation={conversation} saved={lessons.state} />)
  }

  return (
    // A clicked button that kept the focus would take Space and Enter away from the game.
    <div class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      {conversation.quiz.value.kind === 'lesson' && <NewPupilButton conversation={conversation} />}
      <div class="toolbar-icons">
        <IconButton label="Lessons" icon={bookIcon} onClick={openLessons} />
        <MuteButton />
        <SettingsButton hasMusic={false}>
          <CardSetting preferences={preferences} />
        </SettingsButton>
      </div>
    </div>
  )
}
