import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { skipDrawing } from '@lexicade/config/skip-drawing'
import { materialFragment } from '@lexicade/word-data/material-link'
import { createResultCodec, lessonToMark } from '@lexicade/word-data/result-code'
import { ACTIVITY_NAMES } from '@lexicade/word-data/run-options'
import { button, card, choices, expectNoOverlap, progress, talkButton } from './classroom.ts'
import { answer, fakeVoices, feedback, giveName, heading, keepCardOpen, talk } from './pupil.ts'

const LIST = {
  title: 'En casa',
  lang: 'es',
  meaningLang: 'en',
  intro: 'Three words for the home.',
  entries: [
    { term: 'baño', meaning: 'bathroom', example: 'El baño es grande.', picture: 'bathtub' },
    { term: 'cama', meaning: 'bed', example: 'Mi cama es azul.', picture: 'bed' },
    { term: 'al lado', meaning: 'next door', example: 'Ana vive al lado.' },
  ],
}
const { entries } = LIST
const linkTo = async (options = '', list: object = LIST) =>
  `wordwalk/${await materialFragment(list)}${options}`

test.beforeEach(({ page }) => skipDrawing(page))

/** Plays to the ending, and gives the headings that it met and the entry that it missed. */
async function playThrough(page, by, missIn = '') {
  const seen = new Set()
  let missed
  for (let name; (name = await heading(page).innerText()) !== 'Well done!'; seen.add(name)) {
    const before = await progress(page).innerText()
    if (!seen.has(name))
      await expectAccessible(page).then(() =>
        expect(() => expectNoOverlap(page)).toPass({ timeout: 10_000 }),
      )
    const isRight = name !== missIn || missed !== undefined
    const entry = await answer(page, entries, { by, isRight })
    if (!isRight) missed = entry
    if (name !== ACTIVITY_NAMES.meet) {
      await expect(feedback(page)).toHaveAttribute('data-verdict', isRight ? 'right' : 'wrong')
      await (by === 'touch' ? button(page, 'Next').tap() : page.keyboard.press('Enter'))
    }
    await expect(progress(page)).not.toHaveText(before)
  }
  return { seen, missed }
}

for (const by of ['touch', 'keys']) {
  test(`every activity can be finished by ${by}, with each side in its own voice`, async ({
    page,
    open,
  }) => {
    await page.addInitScript(fakeVoices('en-GB', 'es-ES'))
    await keepCardOpen(page)
    await open(await linkTo())
    await giveName(page, 'Ana')
    await talk(page)
    await expect(card(page)).toContainText(LIST.intro)
    await page.keyboard.press('Enter')
    await button(page, 'Read aloud').press('Enter')
    expect(await page.evaluate('spoken.slice(-3)')).toEqual([
      ['es-ES', 'baño'],
      ['en-GB', 'bathroom'],
      ['es-ES', 'El baño es grande.'],
    ])
    await card(page).focus()

    const { seen, missed } = await playThrough(page, by, ACTIVITY_NAMES.walk)
    expect([...seen]).toEqual(expect.arrayContaining(Object.values(ACTIVITY_NAMES)))
    await expect(page.getByRole('list', { name: 'To practise' })).toHaveText(
      `${missed.term} ${missed.meaning}`,
    )
    const marks = createResultCodec(lessonToMark(LIST)).decode(
      await page.locator('code').innerText(),
    )
    expect(marks).toEqual(entries.map((entry) => Number(entry === missed)))
    await expectAccessible(page)
  })
}

test('a near miss shows its letter, accents are pointed out, and the next day brings a review', async ({
  page,
  open,
}) => {
  await page.clock.setFixedTime('2027-01-04T12:00:00Z')
  await keepCardOpen(page, { answersFromCard: true })
  await open(await linkTo('&do=spell', { ...LIST, intro: undefined, entries: entries.slice(0, 1) }))
  await giveName(page, 'Ana')
  await talkButton(page).tap()
  await page.keyboard.type('beño\n')
  await expect(page.locator('mark[data-mark=wrong]')).toHaveText('e')
  await reload(page)
  await talkButton(page).tap()
  await expect(heading(page)).toHaveText('Let’s try this one again')
  await page.keyboard.type('BANO\n')
  await expect(feedback(page)).toHaveText('Correct, but mind the accents: baño')
  await button(page, 'Next').tap()
  await button(page, 'Practise these').tap()
  await expect(page.locator('.test-mark')).toHaveText('Practice')
  await button(page, 'New pupil').tap()
  await giveName(page, 'Cleo')
  await expect(page).not.toHaveURL(/only=/)

  await open('wordwalk/')
  await expect(button(page, 'Review')).toBeHidden()
  await page.clock.setFixedTime('2027-01-05T12:00:00Z')
  await open('wordwalk/#ready=1.food')
  await giveName(page, 'Ben')
  await expect(page.getByRole('dialog')).toBeHidden()
  await open('wordwalk/')
  await reload(page)
  for (const name of ['Review', 'Ana', 'En casa 1 to review']) await button(page, name).tap()
  await talkButton(page).tap()
  await expect(card(page)).toContainText('bathroom')
})

test('with no voice, a bare word is shown until the pupil starts to spell it', async ({
  page,
  open,
}) => {
  await keepCardOpen(page, { answersFromCard: true })
  await open(
    await linkTo('&do=dictation', { title: 'Spelling', lang: 'en', entries: [{ term: 'friend' }] }),
  )
  await page.keyboard.press('Escape')
  await talkButton(page).tap()
  await expect(page.locator('.prompt')).toContainText('friend')
  await page.keyboard.type('f')
  await expect(page.locator('.prompt')).not.toContainText('friend')
  await page.keyboard.type('riend\n')
  await expect(feedback(page)).toHaveText('Correct!')
})

test('a test reveals nothing until its end, and has one try', async ({ page, open }) => {
  await keepCardOpen(page, { answersFromCard: true })
  await open(await linkTo('&test&do=choose'))
  await giveName(page, 'Ana')
  await talkButton(page).tap()
  await expect(card(page)).toContainText('not cheat-proof')
  await button(page, 'Start').tap()
  for (const number of [1, 2, 3]) {
    await expect(progress(page)).toHaveText(`Question ${number} of 3`)
    await expect(page.locator('[data-verdict]')).toHaveCount(0)
    await answer(page, entries, { by: 'keys', isRight: number !== 2 })
  }
  await expect(card(page)).toContainText('2 of 3 right first time')
  await reload(page)
  await button(page, 'Ana').tap()
  await talkButton(page).tap()
  await expect(card(page)).toContainText('2 of 3 right first time')
  await expect(choices(page).or(button(page, 'Play again'))).toHaveCount(0)
})

test('on the projector a key reveals each answer, and teams keep their points through a reload', async ({
  page,
  open,
}) => {
  const board = page.locator('.scene-slot')
  await page.setViewportSize({ width: 1024, height: 600 })
  await open(await linkTo('&projector&do=choose'))
  await expect(board).toHaveText(LIST.intro)
  await page.keyboard.press('Space')
  await expect(board).toContainText('Choose')
  await expect(board).not.toContainText('The answer is')
  await page.keyboard.press('PageDown')
  await expect(board).toContainText('The answer is')
  await button(page, 'Add a team').click()
  for (const key of ['3', '3', '1']) await page.keyboard.press(key)
  await expectAccessible(page)
  await reload(page)
  await expect(button(page, 'A point for Owls, who have 2')).toBeVisible()
  for (let press = 0; press < 5; press++) await page.keyboard.press('ArrowRight')
  await expect(board).toHaveText('Owls win!')
})
