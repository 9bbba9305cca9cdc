import { expect, expectReady, reload, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { createRandom, seedRandom } from '../packages/engine-core/src/random.ts'
import { games } from './games.ts'

const INPUTS = 2000
const KEYS = [
  ...'aeinorstwdq1234',
  'Enter',
  'Enter',
  'Space',
  'Backspace',
  'Escape',
  'Escape',
  'Tab',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
]
const SIZES = [
  { width: 360, height: 740 },
  { width: 740, height: 360 },
  { width: 320, height: 480 },
  { width: 600, height: 600 },
]

test.use({ deviceScaleFactor: 0.2 })

function stayOnThePage() {
  function refuseExit(event) {
    const link = event.target.closest('a')
    if (link && link.pathname !== location.pathname) event.preventDefault()
  }
  addEventListener('click', refuseExit, true)
}

/** Each kind of input, as many times as its share of a hundred. */
function inputsFor(page, random) {
  const point = () => {
    const { width, height } = page.viewportSize()
    return [random.int(0, width - 1), random.int(0, height - 1)]
  }
  async function drag() {
    await page.mouse.move(...point())
    await page.mouse.down()
    await page.mouse.move(...point(), { steps: 3 })
    await page.mouse.up()
  }
  return [
    [45, () => page.touchscreen.tap(...point())],
    [12, drag],
    [40, () => page.keyboard.press(random.pick(KEYS))],
    [2, () => page.setViewportSize(random.pick(SIZES))],
    [1, () => reload(page)],
  ].flatMap(([share, input]) => Array(share).fill(input))
}

for (const { id, driver } of games) {
  test(`${id} survives ${INPUTS} random inputs, and can still be played`, async ({
    page,
    open,
  }) => {
    await skipDrawing(page)
    await page.addInitScript(stayOnThePage)
    // Nobody is here to answer a file chooser.
    page.on('filechooser', () => {})
    await open(`${id}/`)
    const random = createRandom(seedRandom(id))
    const inputs = inputsFor(page, random)
    for (let count = 1; count <= INPUTS; count++) {
      await random.pick(inputs)()
      if (count % 50 === 0) await expectReady(page)
    }

    await page.setViewportSize(SIZES[0])
    // A reload leaves no download or animation that could open a dialog later.
    await reload(page)
    while ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Escape')
    await driver.restart(page)
    const before = await driver.progress(page)
    await driver.move(page)
    expect(await driver.progress(page)).not.toEqual(before)
  })
}
