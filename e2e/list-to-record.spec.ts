// One word list, from a teacher's paste through a pupil's game and back into the class record.
import { button, openReport, paste, reportRows, tally } from '../apps/teacher/e2e/teacher-page.ts'
import { feedback, giveName, keepCardOpen } from '../apps/wordwalk/e2e/pupil.ts'
import { expect, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'

test('what a pupil hands in, by link or by code, is marked in the teacher’s record', async ({
  page,
  context,
  open,
}) => {
  await open('teacher/')
  await paste(page, 'English\tEspañol\nkitchen\tcocina\nbed\tcama')
  await button(page, 'Save and share').click()
  const tryIt = await page
    .locator('.share-dialog a[href]', { hasText: 'Try it' })
    .first()
    .getAttribute('href')

  const pupil = await context.newPage()
  await skipDrawing(pupil)
  await keepCardOpen(pupil, { answersFromCard: true })
  await pupil.goto(new URL(tryIt.replace('&trial', '&do=spell'), page.url()).href)
  await giveName(pupil, 'Ana')
  await button(pupil, 'Talk to Ms. Maya').click()
  const spellings = { cocina: ['kichen', 'kitchen'], cama: ['bed'] }
  for (let turn = 0; turn < 3; turn++) {
    const clue = await pupil.locator('.question').innerText()
    await pupil.keyboard.type(`${spellings[clue].shift()}\n`)
    await expect(feedback(pupil)).toBeVisible()
    await button(pupil, 'Next').click()
  }
  const code = await pupil.locator('code').innerText()
  await button(pupil, 'Hand in').click()
  const link = await pupil.getByRole('textbox', { name: 'Link' }).inputValue()
  await pupil.close()

  await open('teacher/#results')
  await paste(page, `${link}\nBen ${code}`)
  await expect(tally(page)).toHaveText(['2', '0', '0'])
  await button(page, 'Done').click()
  await page.goto(link)
  await expect(page).not.toHaveURL(/#result=/)
  await open('teacher/#results')
  await page
    .getByRole('link', { name: /no class/i })
    .first()
    .click()
  await openReport(page, 'Imported')
  await expect(reportRows(page)).toHaveText([/Ana.*50%/, /Ben.*50%/])
  await expect(page.getByText('kichen').first()).toBeVisible()
})
