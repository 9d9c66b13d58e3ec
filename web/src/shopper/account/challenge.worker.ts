// Finds a nonce for which the SHA-256 of "<challenge>:<nonce>" begins with `bits` zero bits.
// This library, unlike most, does without BigInt, which iOS 13 lacks.
import { digestLength, Hash } from 'fast-sha256'
import type { DataAt } from '@/shared/api/types'

function solve({ challenge, bits }: DataAt<'/user/challenge'>): string {
  // Allocating costs more than hashing, so all tries share these. Every nonce has ten digits.
  const message = new TextEncoder().encode(`${challenge}:0000000000`)
  const hash = new Hash()
  const digest = new Uint8Array(digestLength)
  const words = new DataView(digest.buffer)
  for (let nonce = 1_000_000_000; ; nonce++) {
    const digits = String(nonce)
    for (let index = 0; index < digits.length; index++) message[message.length - digits.length + index] = digits.charCodeAt(index)
    hash.reset().update(message).finish(digest)
    if (Math.clz32(words.getUint32(0)) >= bits) return digits
  }
}

self.onmessage = ({ data }: MessageEvent<DataAt<'/user/challenge'>>) => self.postMessage(solve(data))
