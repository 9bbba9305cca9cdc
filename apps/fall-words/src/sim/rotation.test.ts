import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { cosOf, sinOf } from './rotation.ts'

it('agrees with the built-in sine and cosine', () => {
  for (let degrees = -720; degrees <= 720; degrees += 0.5) {
    expect(sinOf(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12)
    expect(cosOf(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12)
  }
})

it('is exact at right angles', () => {
  expect([0, 90, 180, 270, -90].map(sinOf)).toEqual([0, 1, 0, -1, -1])
})

it('leaves the simulation with no maths that engines may round differently', () => {
  const folder = new URL('.', import.meta.url)
  const inexact = /Math\.(a?(sin|cos|tan)[h2]?|pow|exp\w*|log\w*|hypot|cbrt)\(|\w \*\* /
  const offenders = readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    // It only writes levels, and rounds its results to hundredths and whole degrees.
    .filter((file) => file !== 'element-kit.ts')
    .filter((file) => {
      const source = readFileSync(new URL(file, folder), 'utf8')
      return inexact.test(source.replaceAll(/\/\*[^]*?\*\//g, ''))
    })
  expect(offenders).toEqual([])
})
