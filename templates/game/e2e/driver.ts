const shown = (page) => page.getByRole('heading', { level: 1 }).innerText()
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const word = async (page) => /(\w+): ?(\w*)/.exec(await shown(page))

async function move(page) {
  if (await page.getByText('Play again').isVisible()) await press(page, 'Play again')
  await word(page).then(([, whole, typed]) => press(page, whole[typed.length]))
}

const finish = async (page) => page.keyboard.type((await word(page))[1])
const replay = (page) => press(page, 'Play again').then(() => page.keyboard.type('X'))
const plays = { move, restart: move, pose: move, crowd: move, finish, replay, shown }
const routes = { hasLevels: true, hasDailies: true, leave: (page) => press(page, 'Daily') }
const budget = { script: 185, total: 270, calls: 40 }
export const driver = { ...plays, ...routes, budget, progress: shown, clutter: '.lx-hud' }
