import { memoryStore } from '@lexicade/engine-core/store'
import { expect, test } from 'vitest'
import { createQuizFollower } from './quiz-follower.ts'
import { createStarterQuiz } from './starter-quiz.ts'

function follower() {
  const begun = []
  const follow = createQuizFollower({
    starter: createStarterQuiz(memoryStore({ stars: 0 })),
    lessons: memoryStore([]),
    begin: (quiz) => begun.push(quiz.title),
  })
  return { begun, follow }
}

test('a link plays its lesson, and any other fragment plays the starter', async () => {
  const { begun, follow } = follower()
  for (const fragment of ['#ready=1.animals', '#anything', '']) await follow(fragment)
  expect(begun).toEqual(['Animals', 'Say it: Hello!', 'Say it: Hello!'])
})

test('an unknown lesson is named in the error, and the starter plays', async () => {
  const { begun, follow } = follower()
  await expect(follow('#ready=1.animls')).rejects.toThrow('no ready lesson called “animls”')
  expect(begun).toEqual(['Say it: Hello!'])
})

test('a slow link does not replace a later one', async () => {
  const { begun, follow } = follower()
  await Promise.all([follow('#ready=1.animals'), follow('')])
  expect(begun).toEqual(['Say it: Hello!'])
})
