import { readStored, writeStored } from '../storage'
import { newRequestId } from './requestId'

// What the server takes.
const usableId = /^[\w-]{1,64}$/

let id: string | undefined

/** Tells apart the guests behind one address. Without storage, it lasts until the page is reloaded. */
export function deviceId(): string {
  if (id) return id
  const stored = readStored('device') ?? ''
  id = usableId.test(stored) ? stored : newRequestId()
  writeStored('device', id)
  return id
}
