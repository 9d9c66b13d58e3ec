<!-- Lets a shopper tell the admins that a shop's page is out of date. -->
<script setup lang="ts">
import { ref } from 'vue'
import { api, send } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import type { BodyAt } from '@/shared/api/types'
import FormFields from '../editing/FormFields.vue'
import AppSheet from '../ui/AppSheet.vue'
import { notify } from '../ui/notify'
import OnceButton from '../ui/OnceButton.vue'
import { useLoginCheck } from '../ui/useAction'
import { t } from './texts'

type Report = BodyAt<'/shop/{id}/reports', 'post'>

const props = defineProps<{ shopId: number }>()

const kinds = ['closed', 'moved', 'wrong'] as const

const isAsking = ref(false)
const kind = ref<Report['kind']>()
const note = ref('')

const checkLogin = useLoginCheck({ name: `report.shop.${props.shopId}`, fulfil: () => (isAsking.value = true) })
const params = { path: { id: props.shopId } }
const report = useOnce((body: Report, requestId) => send(api.POST('/shop/{id}/reports', { params, body: { ...body, requestId } })), {
  onDone() {
    isAsking.value = false
    notify(t('reported'))
  },
})
</script>

<template>
  <button type="button" class="opener muted" @click="isAsking = checkLogin()">{{ t('report') }}</button>
  <AppSheet v-if="isAsking" :title="t('report')" @close="isAsking = false">
    <form class="stack" @submit.prevent="kind && report.run({ kind, note: note || undefined })">
      <FormFields :locked="report.pending !== undefined">
        <div role="radiogroup" :aria-label="t('whatIsWrong')">
          <label v-for="one in kinds" :key="one" class="row"><input v-model="kind" class="check" type="radio" name="kind" :value="one" />{{ t(`${one}Report`) }}</label>
        </div>
        <label class="field">{{ t('reportNote') }}<textarea v-model.trim="note" class="input" rows="3" maxlength="255" :placeholder="t('reportNoteHint')" /></label>
      </FormFields>
      <OnceButton submit :once="report" :disabled="!kind">{{ t('sendReport') }}</OnceButton>
    </form>
  </AppSheet>
</template>

<style scoped>
button.opener { justify-self: center; padding: 10px; text-decoration: underline; }
label.row { min-height: 40px; font-size: 15px; cursor: pointer; }
</style>
