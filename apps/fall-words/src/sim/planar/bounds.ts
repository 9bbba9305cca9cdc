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

  includeBox(left: number, right: number, bottom: number, top: number): void {
    if (left < this.left) this.left = left
    if (right > this.right) this.right = right
    if (bottom < this.bottom) this.bottom = bottom
    if (top > this.top) this.top = top
  }

  fitDisc({ x, y }: { x: number; y: number }, radius: number): void {
    this.left = x - radius
    this.right = x + radius
    this.bottom = y - radius
    this.top = y + radius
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
