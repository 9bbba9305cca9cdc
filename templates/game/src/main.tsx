import { soundBank } from '@lexicade/audio/basic-sounds'
import { createPlayer } from '@lexicade/audio/player'
import { createSession } from '@lexicade/engine-core/session'
import { startShell } from '@lexicade/ui-kit/shell'
import { Hud } from './hud/hud.tsx'
import { step } from './rules/rules.ts'
import { progressFormat } from './save.ts'
import { showBlock } from './view/block.ts'

void startShell({ site: SITE, audio: createPlayer(soundBank) }, (shell) => {
  const { stageElement: container, quality } = shell
  const session = createSession(step, shell.openSave(progressFormat))
  session.onEvent((event) => shell.audio.play(event))
  shell.mount(<Hud session={session} />)
  showBlock({ container, quality }, () => session.state.value.score)
})
