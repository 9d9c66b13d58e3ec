// Finds a nonce for which the SHA-256 of "<challenge>:<nonce>" begins with `bits` zero bits.
import { sha256 } from '@noble/hashes/sha2'
import type { DataAt } from '@/shared/api/types'

function solve({ challenge, bits }: DataAt<'/user/challenge'>): string {
  const encoder = new TextEncoder()
  const prefix = sha256.create().update(encoder.encode(`${challenge}:`))
  // Allocating costs more than hashing, so all tries share these. Every nonce has ten digits.
  const hash = sha256.create()
  const digits = new Uint8Array(10)
  const digest = new Uint8Array(sha256.outputLen)
  const words = new DataView(digest.buffer)
  for (let nonce = 1_000_000_000; ; nonce++) {
    encoder.encodeInto(String(nonce), digits)
    prefix._cloneInto(hash).update(digits).digestInto(digest)
    if (Math.clz32(words.getUint32(0)) >= bits) return String(nonce)
  }
}

self.onmessage = ({ data }: MessageEvent<DataAt<'/user/challenge'>>) => self.postMessage(solve(data))
