import { expect, test } from 'vitest'
import { createDialogs } from './dialogs.ts'

const contents = (dialogs) => dialogs.stack.value.map(({ content }) => content)

test('a double tap on a dialog that is still downloading opens it once, above the others', async () => {
  const dialogs = createDialogs()
  dialogs.open('menu')
  await Promise.all([1, 2].map(() => dialogs.openLoaded(async () => 'link')))
  expect(contents(dialogs)).toEqual(['menu', 'link'])
})

test('a dialog that arrives after the player has left stays shut', async () => {
  const dialogs = createDialogs()
  dialogs.open('menu')
  const opening = dialogs.openLoaded(async () => 'link')
  dialogs.close()
  await opening
  expect(contents(dialogs)).toEqual([])
})
