// The first import of the page, and of a worker that needs it. eslint.config.js lists what may be used because of it.
import 'virtual:core-js'

// core-js has the language, but not these few methods of the web.

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), milliseconds)
  return controller.signal
}

if (!('reason' in AbortSignal.prototype)) {
  Object.defineProperty(AbortSignal.prototype, 'reason', {
    get(this: AbortSignal) {
      return this.aborted ? new DOMException('The operation was aborted', 'AbortError') : undefined
    },
  })
}

AbortSignal.prototype.throwIfAborted ??= function (this: AbortSignal) {
  if (this.aborted) throw this.reason
}

Blob.prototype.arrayBuffer ??= function (this: Blob) {
  return new Response(this).arrayBuffer()
}
