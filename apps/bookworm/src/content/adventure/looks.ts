import type { BookId } from './page.ts'

/** A book's colours, and the landscape that fills the room while it is open. */
export interface BookLook {
  cover: string
  /** Behind the tiles. */
  card: string
  /** Multiplies the colours of the room's furniture. */
  tint: string
  /** From the top down. The shelves fade into the middle one. */
  sky: readonly [string, string, string]
  sun: string
  hasStars?: boolean
  /** SVG path data, about one unit wide, standing on y = 0 with y upwards. It repeats along each ridge. */
  skyline: string
  /** From the furthest. */
  ridges: readonly string[]
}

export const BOOK_LOOKS: Readonly<Record<BookId, BookLook>> = {
  wood: {
    cover: '#1f7a45',
    card: '#0a4530',
    tint: '#e8ffd0',
    sky: ['#5fb4c4', '#7fb872', '#f3eeb0'],
    sun: '#fffbd0',
    skyline:
      'M-.07 0v.5a.3 .3 0 00-.3 .45.36 .36 0 00.37 .45.36 .36 0 00.37-.45.3 .3 0 00-.3-.45V0z',
    ridges: ['#8cc47c', '#4f9c5e', '#256e46'],
  },
  sea: {
    cover: '#14639c',
    card: '#083a5c',
    tint: '#8fe0ff',
    sky: ['#4fd0e0', '#1783b0', '#0f5a8f'],
    sun: '#d6ffff',
    skyline: 'M-.1 0q-.2 .4 0 .75t0 .85q.35-.45 .17-.85T.1 0zM.3 0q.2 .3 .05 .8.35-.4 .12-.8z',
    ridges: ['#14789f', '#0d6285', '#094a68'],
  },
  desert: {
    cover: '#b8561c',
    card: '#5c2410',
    tint: '#ffe2b8',
    sky: ['#a8487c', '#ef8a4c', '#ffd98a'],
    sun: '#fff3c0',
    skyline: 'M-1.2 0Q-.4 .1 0 .55.5 .15 1.3 0z',
    ridges: ['#e8924e', '#cf6f38', '#a84f2a'],
  },
  snow: {
    cover: '#3b7fb8',
    card: '#1b3f66',
    tint: '#c8e6ff',
    sky: ['#3f6fc0', '#8fb8e6', '#f6dcec'],
    sun: '#ffffff',
    skyline: 'M-.9 0l.55 .75.12-.12L.05 1.2.9 0z',
    ridges: ['#f2f6ff', '#b4cdf0', '#7fa5d9'],
  },
  manor: {
    cover: '#55309a',
    card: '#231445',
    tint: '#b8a0ff',
    sky: ['#160e36', '#43287a', '#a0508f'],
    sun: '#fff3c9',
    hasStars: true,
    skyline: 'M-.4 0v.5l.17 .25.17-.25v.3l.16 .55.16-.55V.4h.2V0z',
    ridges: ['#4d2c7a', '#33205e', '#1e123f'],
  },
  stars: {
    cover: '#232a80',
    card: '#10123d',
    tint: '#9fb0ff',
    sky: ['#06082b', '#1a2170', '#2f7fb0'],
    sun: '#8fe0ff',
    hasStars: true,
    skyline: 'M-.9 0q.4 .05 .55 .35.35-.12 .7 0Q.5 .05.9 0z',
    ridges: ['#4a52a8', '#353a88', '#23266a'],
  },
}
