import { createPlayer } from '@lexicade/audio/player'
import { startShell } from '@lexicade/ui-kit/shell'
import { signal } from '@preact/signals'
import { soundBank } from './audio/sound-bank.ts'
import { giveFeedback } from './feedback.ts'
import { Hud } from './hud/hud.tsx'
import { askWhoIsPlaying } from './hud/who-is-playing.tsx'
import { createWalkInput, listenForTalkKeys } from './input.ts'
import { keepPlace, watchRange } from './place.ts'
import { createConversation } from './quiz/conversation.ts'
import { createQuizFollower } from './quiz/quiz-follower.ts'
import { createStarterQuiz } from './quiz/starter-quiz.ts'
import { createReader } from './read-aloud.ts'
import { lessonProgressFormat, placeFormat, preferencesFormat, starterFormat } from './save.ts'
import { createSimulation } from './sim/simulation.ts'
import { showClassroom } from './view/classroom.ts'

void startShell({ site: SITE, audio: createPlayer(soundBank) }, async (shell) => {
  const { stageElement: container, quality, reducedMotion } = shell
  const preferences = shell.openSave(preferencesFormat)
  const lessons = shell.openSave(lessonProgressFormat)
  const starter = createStarterQuiz(shell.openSave(starterFormat))
  const conversation = createConversation(starter, () => preferences.state.peek().keepCardOpen)
  const input = createWalkInput()
  const simulation = createSimulation(input.read)
  const reader = createReader(window.speechSynthesis)
  const isNearTeacher = watchRange(simulation)
  const cardTop = signal(1)

  giveFeedback(shell, conversation, simulation)
  keepPlace(shell.openSave(placeFormat), simulation, conversation)
  askWhoIsPlaying(shell.dialogs, conversation)
  listenForTalkKeys(conversation, isNearTeacher)
  shell.publishSummary(() => ({
    resume: starter.stars.value > 0 ? starter.describe(undefined) : undefined,
  }))

  await shell.followLinks(createQuizFollower({ starter, lessons, begin: conversation.begin }))
  await showClassroom({ container, quality, reducedMotion, simulation, conversation, cardTop })
  const parts = { conversation, input, reader, isNearTeacher, cardTop, preferences, lessons }
  shell.mount(<Hud {...parts} onWalkToTeacher={simulation.walkToTeacher} />)
})
