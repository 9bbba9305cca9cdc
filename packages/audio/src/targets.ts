/** Every track is rendered to this loudness, so that all games are equally loud. */
export const MUSIC_LUFS = -25
