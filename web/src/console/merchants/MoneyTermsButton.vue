<!-- Reads a merchant's money terms afresh, for finance to edit or an owner to see. -->
<script setup lang="ts">
import { ElButton } from 'element-plus'
import { shallowRef } from 'vue'
import { actsAs } from '@/shared/session'
import { attempt } from '../parts/actions'
import type { MerchantRow, MoneyTerms } from '../types'
import { readTerms } from './moneyTerms'
import MoneyTermsDialog from './MoneyTermsDialog.vue'
import MoneyTermsFacts from './MoneyTermsFacts.vue'
import { t } from './texts'

const { merchant } = defineProps<{ merchant: MerchantRow }>()

const terms = shallowRef<MoneyTerms>()

async function open(): Promise<void> {
  const read = await readTerms(merchant.id)
  terms.value ??= read
}
</script>

<template>
  <ElButton link type="primary" @click="attempt(open)">{{ t('moneyTerms') }}</ElButton>
  <component :is="actsAs('finance') ? MoneyTermsDialog : MoneyTermsFacts" v-if="terms" :merchant="merchant" :terms="terms" @closed="terms = undefined" />
</template>
