import { Choice } from '@lexicade/ui-kit/fields'
import type { Lesson } from '@lexicade/word-data/lesson'
import { LEVEL_NAMES, READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Library } from '../library.ts'
import { BackupPanel, type HomeProps } from './backup-panel.tsx'
import { Hero } from './hero.tsx'
import { LessonCard } from './lesson-card.tsx'
import './home.css'

const LEVELS = ['A1', 'A2', 'B1'] as const
const FILTERS = { all: 'All', A1: 'A1', A2: 'A2', B1: 'B1' }

function MyLessons({ library, backup }: HomeProps): VNode {
  return (
    <section class="lx-stack lesson-group" aria-labelledby="my-lessons">
      <h2 id="my-lessons">My lessons</h2>
      <BackupPanel library={library} backup={backup} />
      <ul class="cards">
        {library.mine.value.map(({ id, draft }) => (
          <LessonCard key={id} library={library} id={id} lesson={draft} />
        ))}
      </ul>
    </section>
  )
}

function ReadyLessons({ library }: { library: Library }): VNode {
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all')
  return (
    <section class="lx-stack lesson-group" aria-labelledby="ready-lessons">
      <div class="toolbar">
        <h2 id="ready-lessons" class="spacer">
          Ready lessons
        </h2>
        <Choice<keyof typeof FILTERS>
          label="Level"
          options={FILTERS}
          value={filter}
          onChange={setFilter}
        />
      </div>
      {LEVELS.filter((level) => filter === 'all' || filter === level).map((level) => (
        <div key={level} class="lx-stack lesson-group">
          <h3 class="level">
            <b>{level}</b> {LEVEL_NAMES[level]}
          </h3>
          <ul class="cards">
            {READY_LESSONS.filter(
              (ready) => ready.level === level && 'questions' in ready.material,
            ).map(({ id, topic, material }) => (
              <LessonCard
                key={id}
                library={library}
                id={id}
                topic={topic}
                lesson={material as Lesson}
              />
            ))}
          </ul>
        </div>
      ))}
    </section>
  )
}

export function Home(props: HomeProps): VNode {
  const { library } = props
  const hasLessons = library.mine.value.length > 0
  return (
    <>
      <Hero library={library} />
      {hasLessons && <MyLessons {...props} />}
      <ReadyLessons library={library} />
      <p class="lx-note">
        The ready lessons are model-written: read one through before you set it.
      </p>
      {!hasLessons && <BackupPanel {...props} />}
    </>
  )
}
