export interface NewShop {
  name: string
  /** Empty until one is chosen. */
  typeId: number | ''
  address: string
  x?: number
  y?: number
}

/** The device's position in GCJ-02, in which shops are stored. */
export async function positionHere(): Promise<Pick<NewShop, 'x' | 'y'>> {
  const { coords } = await new Promise<GeolocationPosition>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(resolve, reject, { enableHighAccuracy: true, timeout: 10_000 }),
  )
  const { default: gcoord } = await import('gcoord')
  const [x, y] = gcoord.transform([coords.longitude, coords.latitude], gcoord.WGS84, gcoord.GCJ02)
  return { x: Number(x.toFixed(6)), y: Number(y.toFixed(6)) }
}
