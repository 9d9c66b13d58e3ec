<!-- A licence. Its picture opens in another tab, large enough to be compared with what was typed. -->
<script setup lang="ts">
import { computed } from 'vue'
import AppPicture from '@/shared/AppPicture.vue'
import { today } from '@/shared/days'
import type { Licence } from '../types'
import { t } from './texts'

const { licence } = defineProps<{ licence: Licence; caption?: string }>()

const hasExpired = computed<boolean>(() => licence.licenceUntil !== undefined && licence.licenceUntil < today())
</script>

<template>
  <div class="licence">
    <a :href="licence.licenceImage" target="_blank" rel="noopener" :aria-label="t('viewLicence')"><AppPicture :src="licence.licenceImage" thumbnail /></a>
    <div>
      <b v-if="caption" class="console-note caption">{{ caption }}</b>
      {{ licence.legalName }}
      <span class="console-note code">{{ licence.creditCode }}</span>
      <span class="console-note" :class="{ expired: hasExpired }">
        {{ licence.licenceUntil ? t(hasExpired ? 'expired' : 'until', { day: licence.licenceUntil }) : t('noEnd') }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.licence { display: flex; align-items: center; gap: 10px; text-align: left; }
.licence + .licence { margin-top: 8px; }
.picture { width: 56px; height: 42px; border-radius: 6px; }
.caption { color: var(--el-color-warning); font-weight: 600; }
.code { white-space: nowrap; }
.expired { color: var(--danger); }
</style>
