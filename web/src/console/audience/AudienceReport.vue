<!-- The audience of whatever `read` asks about, for a period that the reader chooses. -->
<script setup lang="ts">
import type { Audience } from '@/shared/api/types'
import type { Period } from '@/shared/days'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import { formatPeriod, isValidPeriod, usePeriod } from '../parts/period'
import PeriodPicker from '../parts/PeriodPicker.vue'
import AudienceFigures from './AudienceFigures.vue'

const { read } = defineProps<{ read: (period: Period) => Promise<Audience> }>()

const period = usePeriod('last30Days')
const audience = useLoad(
  async () => (isValidPeriod(period.value) ? read(period.value) : undefined),
  () => formatPeriod(period.value),
)
</script>

<template>
  <div class="console-stack">
    <PeriodPicker v-model="period">
      <AudienceFigures v-if="audience.data" :audience="audience.data" />
      <div v-else class="console-card"><LoadState loading :error="audience.error" @retry="audience.reload" /></div>
    </PeriodPicker>
  </div>
</template>
