import type { Store } from '@lexicade/engine-core/store'
import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { bindField, Toggle } from '@lexicade/ui-kit/fields'
import { gridIcon } from '@lexicade/ui-kit/icons'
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
      {...bindField(preferences, 'keepCardOpen')}
    />
  )
}

export function Toolbar({ conversation, preferences, lessons }: ToolbarProps): VNode {
  const { dialogs } = useShell()

  async function loadLessons(): Promise<VNode> {
    const { LessonsDialog } = await import('./lessons-dialog.tsx')
    return <LessonsDialog conversation={conversation} saved={lessons.state} />
  }

  return (
    // A clicked button that kept the focus would take Space and Enter away from the game.
    <div class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      {conversation.quiz.value.kind === 'lesson' && <NewPupilButton conversation={conversation} />}
      <div class="toolbar-icons">
        <IconButton
          label="Lessons"
          icon={gridIcon}
          onClick={() => dialogs.openLoaded(loadLessons)}
        />
        <MuteButton />
        <SettingsButton hasMusic={false}>
          <CardSetting preferences={preferences} />
        </SettingsButton>
      </div>
    </div>
  )
}
