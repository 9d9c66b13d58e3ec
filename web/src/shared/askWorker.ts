/** Sends a worker one message and gives its one answer. The worker then ends, as it does on `signal`. */
export async function askWorker<Answer>(worker: Worker, question: unknown, signal?: AbortSignal): Promise<Answer> {
  try {
    signal?.throwIfAborted()
    return await new Promise<Answer>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason))
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data)
      worker.onerror = () => reject(new Error('The worker failed'))
      worker.postMessage(question)
    })
  } finally {
    worker.terminate()
  }
}
