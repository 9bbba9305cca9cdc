import { measureSoundBank } from './check/measure.ts'
import type { BankFigures, CueFigures, MusicFigures } from './check/measure.ts'
import type { Seam } from './check/seam.ts'
import { fromDecibels, toDecibels } from './dsp/signal.ts'
import { MUSIC_LUFS } from './targets.ts'

export { measureSoundBank }
export type { BankFigures }

const MAX_BYTES = 1_000_000
const MAX_PEAK_DB = -1
const MAX_ONSET_MS = 10
const MAX_CUT_OFF_DB = -36
const MIN_MUSIC_SECONDS = 60
/** Any two tracks that pass are within 2 LU of each other. */
const MUSIC_TOLERANCE_LU = 1
const MAX_CLICK_DB = -45
const GAP_DB = -55

type Check = readonly [passes: boolean, problem: string]

function checkSeam(name: string, { clickDb, quietestDb }: Seam): Check[] {
  return [
    [clickDb < MAX_CLICK_DB, `${name} clicks at its seam (${clickDb.toFixed(1)} dBFS)`],
    [quietestDb > GAP_DB, `${name} has a gap at its seam`],
  ]
}

function checkMusic({ peakDb, lufs, seconds, seam }: MusicFigures): Check[] {
  return [
    [peakDb < MAX_PEAK_DB, `the music peaks at ${peakDb.toFixed(1)} dBFS`],
    [seconds >= MIN_MUSIC_SECONDS, `the music lasts only ${seconds.toFixed(1)} s`],
    [
      Math.abs(lufs - MUSIC_LUFS) <= MUSIC_TOLERANCE_LU,
      `the music is at ${lufs.toFixed(1)} LUFS, not ${MUSIC_LUFS}`,
    ],
    ...checkSeam('the music', seam),
  ]
}

function checkCue(name: string, cue: CueFigures, music?: MusicFigures): Check[] {
  const { peakDb, lufs, onsetMs, cutOffDb, seam, pileUp } = cue
  const musicPeak = music ? fromDecibels(music.peakDb) : 0
  const worstDb = toDecibels(fromDecibels(pileUp?.peakDb ?? peakDb) + musicPeak)
  return [
    [peakDb < MAX_PEAK_DB, `${name} peaks at ${peakDb.toFixed(1)} dBFS`],
    [worstDb < MAX_PEAK_DB, `${name} can pile up to ${worstDb.toFixed(1)} dBFS`],
    [onsetMs <= MAX_ONSET_MS, `${name} starts ${onsetMs.toFixed(1)} ms late`],
    [cutOffDb < MAX_CUT_OFF_DB, `${name} is cut off by its sprite`],
    [!music || lufs > music.lufs, `${name} is quieter than the music (${lufs.toFixed(1)} LUFS)`],
    ...(seam ? checkSeam(name, seam) : []),
  ]
}

/** Every limit that a measured bank breaks. */
export function findAudioProblems({ bytes, cues, music }: BankFigures): string[] {
  const checks: Check[] = [
    [bytes <= MAX_BYTES, `the files take ${bytes} bytes`],
    ...(music ? checkMusic(music) : []),
    ...Object.entries(cues).flatMap(([name, cue]) => checkCue(name, cue, music)),
  ]
  return checks.filter(([passes]) => !passes).map(([, problem]) => problem)
}
