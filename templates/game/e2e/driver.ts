import { expect } from '@lexicade/config/e2e'

const progress = (page) => page.getByRole('heading', { name: 'Score' }).innerText()

async function move(page) {
  const score = Number((await progress(page)).split(' ')[1])
  await page.getByRole('button', { name: 'PLAY'[score % 4], exact: true }).click()
  await expect.poll(() => progress(page)).toBe(`Score ${score + 1}`)
}

const budget = { script: 185, total: 270, calls: 40 }
const plays = { move, restart: move, pose: move, crowd: move }
export const driver = { ...plays, budget, progress, clutter: '.lx-hud' }
