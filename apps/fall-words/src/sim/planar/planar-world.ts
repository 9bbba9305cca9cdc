import { GSSolver, Vec3, World } from 'cannon-es'
import type { PlanarBody } from './planar-body.ts'
import { PlanarNarrowphase } from './planar-narrowphase.ts'
import { WakingBroadphase } from './waking-broadphase.ts'

export const GRAVITY = 20
const SOLVER_ITERATIONS = 10
/** The solver stops early once a pass changes all impulses together by less than this. */
const SOLVER_TOLERANCE = 1e-4

/** cannon-es's world and solver, with collision detection for flat shapes. */
export class PlanarWorld extends World {
  override narrowphase = new PlanarNarrowphase(this)
  private bodiesAdded = 0

  constructor() {
    const solver = new GSSolver()
    solver.iterations = SOLVER_ITERATIONS
    solver.tolerance = SOLVER_TOLERANCE
    super({ gravity: new Vec3(0, -GRAVITY, 0), broadphase: new WakingBroadphase(), solver })
  }

  add(body: PlanarBody): PlanarBody {
    body.serial = this.bodiesAdded++
    this.addBody(body)
    return body
  }

  /** This fills a table of every pair for `collide` events, which nothing here listens to. */
  override collisionMatrixTick(): void {}
}
