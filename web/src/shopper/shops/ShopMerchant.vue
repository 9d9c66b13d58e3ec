<!-- The business behind a shop: its other branches and its licence. A shop that nobody has claimed has neither. -->
<script setup lang="ts">
import { computed } from 'vue'
import { api, send } from '@/shared/api/client'
import AppPicture from '@/shared/AppPicture.vue'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'
import BranchList from './BranchList.vue'
import { t } from './texts'

const props = defineProps<{ shopId: number }>()

const merchant = useLoad(() => send(api.GET('/shop/{id}/merchant', { params: { path: { id: props.shopId } } })))
const others = computed(() => merchant.data?.branches.filter(({ id }) => id !== props.shopId) ?? [])
const licence = computed(() => merchant.data?.licence)
onReturn(merchant.refresh)
</script>

<template>
  <LoadState compact :error="merchant.error" @retry="merchant.reload">
    <BranchList v-if="others.length > 0" :title="t('otherBranches')" :branches="others" />
    <section v-if="licence" class="panel row" :aria-label="t('licence')">
      <div class="grow">
        <h2>{{ t('licence') }}</h2>
        <p>{{ licence.legalName }}</p>
        <p class="muted">{{ t('creditCode', { code: licence.creditCode }) }}</p>
        <p class="muted">{{ licence.licenceUntil ? t('licenceUntil', { day: licence.licenceUntil }) : t('licenceWithoutEnd') }}</p>
      </div>
      <a :href="licence.licenceImage" target="_blank"><AppPicture :src="licence.licenceImage" :alt="t('licencePicture')" thumbnail /></a>
    </section>
  </LoadState>
</template>

<style scoped>
.picture { width: 76px; height: 76px; border-radius: 8px; }
</style>
