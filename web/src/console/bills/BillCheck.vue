<!-- Matches one day's bill now. The choice is in the address, so that a problem can link to its bill. -->
<script setup lang="ts">
import { ElAlert, ElButton, ElRadioButton, ElRadioGroup } from 'element-plus'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import { isRefusal, messageOf } from '@/shared/api/client'
import { daysBefore, today } from '@/shared/days'
import { providerName } from '@/shared/trade/texts'
import DayField from '../parts/DayField.vue'
import { useDayFilter } from '../parts/period'
import { useChoiceFilter } from '../parts/useTable'
import { words } from '../texts'
import type { Bill } from '../types'
import { matchBill } from './matching'
import { t } from './texts'

const { providers } = defineProps<{ providers: string[] }>()
const emit = defineEmits<{ tried: [] }>()

const askedProvider = useChoiceFilter('provider', providers)
const askedDay = useDayFilter('day')
const provider = computed<string>({ get: () => askedProvider.value ?? providers[0] ?? '', set: (chosen) => (askedProvider.value = chosen) })
const day = computed<string>(() => askedDay.value ?? daysBefore(today(), 1))

const running = ref<'fetch' | 'upload'>()
const matched = shallowRef<Bill>()
const failure = ref<string>()
const picker = useTemplateRef<HTMLInputElement>('picker')

async function match(file?: File): Promise<void> {
  running.value = file ? 'upload' : 'fetch'
  matched.value = failure.value = undefined
  try {
    matched.value = await matchBill(provider.value, day.value, file)
  } catch (error) {
    // It is not sent again unasked, since the first may still be running.
    failure.value = isRefusal(error, 'offline') ? words('mayBeDone') : messageOf(error)
  }
  running.value = undefined
  emit('tried')
}

function takeFile(): void {
  const file = picker.value?.files?.[0]
  if (!picker.value || !file) return
  // Otherwise the same file could not be chosen again for another day.
  picker.value.value = ''
  void match(file)
}
</script>

<template>
  <div class="console-card console-panel console-stack">
    <div class="controls">
      <ElRadioGroup v-model="provider" :aria-label="t('provider')">
        <ElRadioButton v-for="choice in providers" :key="choice" :value="choice">{{ providerName(choice) }}</ElRadioButton>
      </ElRadioGroup>
      <DayField :model-value="day" :label="words('day')" required @update:model-value="askedDay = $event" />
      <ElButton type="primary" :loading="running === 'fetch'" :disabled="running !== undefined" @click="match()">{{ t('fetch') }}</ElButton>
      <ElButton :loading="running === 'upload'" :disabled="running !== undefined" @click="picker?.click()">{{ t('upload') }}</ElButton>
      <input ref="picker" hidden type="file" @change="takeFile" />
      <span class="console-note">{{ t('checkHint') }}</span>
    </div>
    <ElAlert v-if="failure" type="error" :title="failure" :closable="false" show-icon />
    <ElAlert v-else-if="matched" :type="matched.differences > 0 ? 'warning' : 'success'" :closable="false" show-icon>
      <template #title>
        {{ t(matched.differences > 0 ? 'differs' : 'agrees', { provider: providerName(matched.provider), day: matched.day, n: matched.differences }) }}
        <RouterLink v-if="matched.differences > 0" to="/console/problems">{{ t('seeProblems') }}</RouterLink>
      </template>
    </ElAlert>
  </div>
</template>

<style scoped>
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 14px; }
.controls .el-button { margin: 0; }
.console-note { width: 100%; }
a { color: inherit; text-decoration: underline; }
</style>
