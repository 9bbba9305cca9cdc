import { Body, GSSolver, type Equation, type World } from 'cannon-es'
import { TICK_SECONDS } from '../stage.ts'
import type { Pin } from './pin.ts'
import type { PlanarBody } from './planar-body.ts'
import type { PlanarEquation } from './planar-equation.ts'
import { PlanarNarrowphase } from './planar-narrowphase.ts'
import { WakingBroadphase } from './waking-broadphase.ts'

export const GRAVITY = 20
const SOLVER_ITERATIONS = 10
/** The solver stops early once a pass changes all impulses together by less than this. */
const SOLVER_TOLERANCE = 1e-4

/**
 * Steps cannon-es's bodies and solver, with collision detection for flat shapes. Its own `World`
 * would add the code for every 3D shape to the download.
 */
export class PlanarWorld {
  readonly bodies: PlanarBody[] = []
  readonly pins = new Set<Pin>()
  private readonly equations: PlanarEquation[] = []
  private readonly solver = new GSSolver()
  private readonly broadphase = new WakingBroadphase()
  readonly narrowphase = new PlanarNarrowphase(this.equations)
  private bodiesAdded = 0

  constructor() {
    this.solver.equations = this.equations as unknown as Equation[]
    this.solver.iterations = SOLVER_ITERATIONS
    this.solver.tolerance = SOLVER_TOLERANCE
  }

  /** A body that returns, or that must collide as scenery does, brings its own `serial`. */
  add(body: PlanarBody, serial = this.bodiesAdded++): PlanarBody {
    body.serial = serial
    body.index = this.bodies.push(body) - 1
    return body
  }

  remove(body: PlanarBody): void {
    const { bodies } = this
    if (bodies[body.index] !== body) return
    bodies.splice(body.index, 1)
    bodies.forEach((each, index) => (each.index = index))
  }

  /** For when something other than a collision has changed what holds the bodies up. */
  wakeAll(): void {
    for (const body of this.bodies) body.stillTicks = 0
  }

  /** Returns false if so many bodies overlap that the step would stall the page. The world is then spent. */
  step(): boolean {
    const { bodies, solver } = this
    for (const body of bodies) if (body.type === Body.DYNAMIC) body.force.y -= body.mass * GRAVITY
    const pairs = this.broadphase.findPairs(bodies)
    if (!pairs || !this.narrowphase.collideAll(pairs)) return false
    for (const pin of this.pins) pin.addTo(this.equations)
    // The solver reads nothing of a world but its bodies.
    solver.solve(TICK_SECONDS, this as unknown as World)
    this.narrowphase.saveContacts()
    for (const body of bodies) {
      body.integrate(TICK_SECONDS)
      body.force.setZero()
      body.torque.setZero()
    }
    return true
  }
}
