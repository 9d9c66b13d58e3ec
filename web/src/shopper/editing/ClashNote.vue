<!-- Shows what another device saved in the fields that were changed here too. -->
<script setup lang="ts">
import AppPicture from '@/shared/AppPicture.vue'
import { common } from '@/shared/texts'
import AppButton from '../ui/AppButton.vue'
import { t } from './texts'

export interface TheirValue {
  label: string
  text?: string
  pictures?: string[]
}

defineProps<{ theirs: TheirValue[] }>()
defineEmits<{ take: [] }>()
</script>

<template>
  <div v-if="theirs.length > 0" class="receipt" role="alert">
    <p>{{ t('clash') }}</p>
    <dl>
      <template v-for="{ label, text, pictures } in theirs" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd v-if="pictures?.length" class="row">
          <AppPicture v-for="(address, index) in pictures" :key="address" :src="address" :alt="common('picture', { n: index + 1 })" thumbnail />
        </dd>
        <dd v-else class="as-typed">{{ text || t('emptied') }}</dd>
      </template>
    </dl>
    <p class="row">
      <AppButton size="small" @click="$emit('take')">{{ t('takeTheirs') }}</AppButton>
      <span class="muted">{{ t('orSaveAgain') }}</span>
    </p>
  </div>
</template>

<style scoped>
dd { overflow: auto; max-height: 160px; margin-bottom: 6px; font-weight: 600; }
.picture { width: 56px; height: 56px; border-radius: 8px; }
</style>
