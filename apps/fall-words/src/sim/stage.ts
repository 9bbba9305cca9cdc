/** Lengths are in cap heights. x runs from the middle of the stage, and y up from its bottom. */
export const STAGE = { left: -5, right: 5, bottom: 0, top: 12, width: 10, height: 12 } as const

/** The baseline on which typed letters hang. Their tops come to about 1 above it. */
export const LINE_BASELINE = 10.7

/** Elements stay below this, clear of the hanging letters. */
export const BUILD_TOP = 10

/** Lines and letters move sideways in steps of this length. */
export const GRID_STEP = 0.2

export const STAR_RADIUS = 0.35
export const BALLOON_RADIUS = 0.4

export const TICKS_PER_SECOND = 120
export const TICK_SECONDS = 1 / TICKS_PER_SECOND

/** Raise this whenever the same drops could end differently: replays carry it. */
export const PHYSICS_VERSION = 1

/** Whatever falls this far below the stage is gone. */
export const LOST_DEPTH = 1.5
