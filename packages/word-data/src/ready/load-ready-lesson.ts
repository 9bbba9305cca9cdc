import type { ReadyLesson } from './syllabus.ts'

/** Which level holds each lesson, so that a link downloads that level alone. */
const LEVELS = [
  {
    ids: `verb-be articles plurals possessives present-simple present-continuous can
      question-words greetings telling-the-time in-class animals food clothes
      home-and-school numbers colours family body weather days-and-months`,
    load: () => import('./level-a1.ts'),
  },
  {
    ids: `past-simple past-continuous future must-and-have-to how-often comparing prepositions
      how-much shopping directions making-plans at-the-doctor transport jobs-and-places
      sport-and-hobbies nature cooking`,
    load: () => import('./level-a2.ts'),
  },
  {
    ids: `present-perfect past-perfect used-to conditionals passive-and-relative reported-speech
      deduction verb-patterns polite-requests opinions complaints phrasal-verbs feelings
      environment technology work-and-money word-partners`,
    load: () => import('./level-b1.ts'),
  },
]

export async function loadReadyLesson(id: string): Promise<ReadyLesson | undefined> {
  const level = await LEVELS.find(({ ids }) => ids.split(/\s+/).includes(id))?.load()
  return level?.LESSONS.find((ready) => ready.id === id)
}
