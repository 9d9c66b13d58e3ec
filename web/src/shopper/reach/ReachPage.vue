<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { lastDays } from '@/shared/days'
import { formatCount } from '@/shared/format'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import ChoiceChips from '../ui/ChoiceChips.vue'
import ReachDays from './ReachDays.vue'
import { t } from './texts'

const props = defineProps<{ asked?: number }>()

const periods = [7, 30, 90]

const router = useRouter()
const days = computed<number>({
  get: () => periods.find((one) => one === props.asked) ?? 7,
  set: (days) => void router.replace({ query: { days } }),
})
const reach = useLoad(() => dataOf(api.GET('/user/reach', { params: { query: lastDays(days.value) } })), days)
</script>

<template>
  <PageFrame :title="t('reach')">
    <ChoiceChips v-model="days" :label="t('period')" :choices="periods" :name-of="(n) => t('days', { n })" />
    <template v-if="reach.data?.views">
      <div class="totals panel">
        <p v-for="figure in ['views', 'visitors'] as const" :key="figure" role="group" :aria-label="t(figure)">
          <strong>{{ formatCount(reach.data[figure]) }}</strong>{{ t(figure) }}
        </p>
      </div>
      <p class="section-title muted">{{ t('hint') }}</p>
      <div class="panel"><ReachDays :days="reach.data.days" /></div>
    </template>
    <LoadState v-else :loading="reach.loading" :error="reach.error" empty :empty-text="t('none')" @retry="reach.reload">
      <template #empty><AppButton to="/blogs/new">{{ t('write') }}</AppButton></template>
    </LoadState>
  </PageFrame>
</template>

<style scoped>
.totals { display: flex; padding: 20px 16px; background: linear-gradient(165deg, #ffdcc4, #fff 85%); }
.totals p { display: grid; flex: 1; justify-items: center; }
strong { font-size: 30px; line-height: 1.2; }
</style>
