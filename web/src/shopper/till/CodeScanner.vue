<!-- Reads QR codes from the camera while mounted. jsQR needs no worker, WebAssembly or BarcodeDetector. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import { t } from './texts'

const emit = defineEmits<{ found: [code: string]; failed: [reason: string] }>()

const pauseMs = 120
const longestSidePx = 720

const video = useTemplateRef<HTMLVideoElement>('video')
const sawOtherCode = ref(false)
const canvas = document.createElement('canvas')
let stream: MediaStream | undefined
let isOpen = true

function closeCamera(): void {
  isOpen = false
  for (const track of stream?.getTracks() ?? []) track.stop()
}

function frameOf(source: HTMLVideoElement): ImageData | undefined {
  if (source.videoWidth === 0) return undefined
  const scale = Math.min(1, longestSidePx / Math.max(source.videoWidth, source.videoHeight))
  canvas.width = source.videoWidth * scale
  canvas.height = source.videoHeight * scale
  const context = canvas.getContext('2d', { willReadFrequently: true })
  context?.drawImage(source, 0, 0, canvas.width, canvas.height)
  return context?.getImageData(0, 0, canvas.width, canvas.height)
}

async function scan(): Promise<void> {
  const { default: readQr } = await import('jsqr')
  stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment' } })
  if (video.value) video.value.srcObject = stream
  while (isOpen && video.value) {
    const frame = frameOf(video.value)
    const text = frame && readQr(frame.data, frame.width, frame.height)?.data
    // Other QR codes are not sent, as they would count as wrong guesses.
    if (text && /^\d{12}$/.test(text)) return emit('found', text)
    if (text) sawOtherCode.value = true
    await new Promise((resolve) => setTimeout(resolve, pauseMs))
  }
}

function explain(error: unknown): void {
  const isRefused = error instanceof DOMException && error.name === 'NotAllowedError'
  emit('failed', t(!isSecureContext ? 'cameraNeedsHttps' : isRefused ? 'cameraRefused' : 'noCamera'))
}

// The camera may be granted only after the scanner was closed, so the end of the scan closes it too.
onMounted(() => scan().catch(explain).finally(closeCamera))
onBeforeUnmount(closeCamera)
</script>

<template>
  <div class="scanner">
    <video ref="video" autoplay muted playsinline :aria-label="t('camera')" />
    <p role="status">{{ t(sawOtherCode ? 'notACode' : 'aim') }}</p>
  </div>
</template>

<style scoped>
.scanner { position: relative; overflow: hidden; aspect-ratio: 1; border-radius: 12px; background: #1f1c1a; }
.scanner::before { content: ''; position: absolute; z-index: 1; inset: 16%; border: 2px solid #fff; border-radius: 16px; box-shadow: 0 0 0 200px #0007; }
video { position: absolute; width: 100%; height: 100%; object-fit: cover; }
p { position: absolute; z-index: 1; inset: auto 0 16px; color: #fff; text-align: center; }
</style>
