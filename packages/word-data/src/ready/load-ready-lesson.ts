import { lessonsOf, type ReadyLesson } from './syllabus.ts'

/** Which part holds each lesson, so that a link downloads that part alone. */
const PARTS = [
  {
    ids: `animals food clothes home-and-school numbers colours family body weather days-and-months`,
    load: () => import('./parts/a1-words.ts'),
  },
  {
    ids: `verb-be articles plurals possessives present-simple present-continuous can
      question-words greetings telling-the-time in-class`,
    load: () => import('./parts/a1-lessons.ts'),
  },
  {
    ids: `transport jobs-and-places sport-and-hobbies nature cooking`,
    load: () => import('./parts/a2-words.ts'),
  },
  {
    ids: `past-simple past-continuous future must-and-have-to how-often comparing prepositions
      how-much shopping directions making-plans at-the-doctor`,
    load: () => import('./parts/a2-lessons.ts'),
  },
  {
    ids: `phrasal-verbs feelings environment technology work-and-money word-partners`,
    load: () => import('./parts/b1-words.ts'),
  },
  {
    ids: `present-perfect past-perfect used-to conditionals passive-and-relative reported-speech
      deduction verb-patterns polite-requests opinions complaints`,
    load: () => import('./parts/b1-lessons.ts'),
  },
]

export async function loadReadyLesson(id: string): Promise<ReadyLesson | undefined> {
  const loaded = await PARTS.find(({ ids }) => ids.split(/\s+/).includes(id))?.load()
  return loaded && lessonsOf(loaded.PART).find((ready) => ready.id === id)
}
