<script setup lang="ts">
import AppIcon from './AppIcon.vue'
import { notify } from './notify'
import { t } from './texts'

async function share(): Promise<void> {
  try {
    // eslint-disable-next-line compat/compat -- Without a clipboard this throws, as it does without permission.
    await navigator.clipboard.writeText(location.href)
    notify(t('linkCopied'))
  } catch {
    // The clipboard needs HTTPS and the person's permission.
    notify(t('copyByHand'))
  }
}
</script>

<template>
  <button type="button" class="icon-button" :aria-label="t('share')" @click="share"><AppIcon name="share-o" /></button>
</template>
