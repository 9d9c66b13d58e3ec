<!-- WeChat's own button, the only way to agree to its messages. It draws the template in a frame, out of reach of our styles. -->
<script setup lang="ts">
import { computed } from 'vue'
import { subscribeTag } from './sdk'

const props = defineProps<{ template: string; label: string }>()
const emit = defineEmits<{ accept: []; fail: [] }>()

const scriptTag = 'script'

const markup = computed<string>(() => {
  const button = document.createElement('button')
  button.textContent = props.label
  button.style.cssText = 'height: 32px; padding: 0 14px; border: 0; border-radius: 16px; background: #12824c; color: #fff; font: 600 13px sans-serif; white-space: nowrap'
  return button.outerHTML
})

/** The answer is JSON by template, and each template's is JSON again. */
function readAnswer({ detail }: CustomEvent<{ subscribeDetails: string }>): void {
  try {
    const answer = (JSON.parse(detail.subscribeDetails) as Record<string, string>)[props.template]
    if ((JSON.parse(answer ?? '{}') as { status?: string }).status === 'accept') emit('accept')
  } catch {
    emit('fail')
  }
}
</script>

<template>
  <component :is="subscribeTag" :key="label" :template="template" @success="readAnswer" @error="emit('fail')">
    <component :is="scriptTag" type="text/wxtag-template">{{ markup }}</component>
  </component>
</template>
