/** An axis-aligned bounding box. */
export class Bounds {
  left = Infinity
  right = -Infinity
  bottom = Infinity
  top = -Infinity

  clear(): void {
    this.left = this.bottom = Infinity
    this.right = this.top = -Infinity
  }

  include(x: number, y: number, radius: number): void {
    if (x - radius < this.left) this.left = x - radius
    if (x + radius > this.right) this.right = x + radius
    if (y - radius < this.bottom) this.bottom = y - radius
    if (y + radius > this.top) this.top = y + radius
  }

  isNear(other: Bounds, margin: number): boolean {
    return (
      this.bottom <= other.top + margin &&
      other.bottom <= this.top + margin &&
      this.left <= other.right + margin &&
      other.left <= this.right + margin
    )
  }

  isNearPoint({ x, y }: { x: number; y: number }, margin: number): boolean {
    return (
      y <= this.top + margin &&
      y >= this.bottom - margin &&
      x <= this.right + margin &&
      x >= this.left - margin
    )
  }
}
