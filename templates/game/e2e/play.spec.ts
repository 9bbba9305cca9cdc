import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'

test('a right letter scores, and the score survives a reload', async ({ page, open }) => {
  await open('{{id}}/')
  await page.getByRole('button', { name: 'P', exact: true }).tap()
  await reload(page)
  await expect(page.getByText('Score 1')).toBeVisible()
  await expectAccessible(page)
})
