<script setup lang="ts">
import type { Voucher } from '@/shared/api/types'
import { cartAdder } from '../cart/cart'
import AppIcon from '../ui/AppIcon.vue'
import { notify } from '../ui/notify'
import { useAction, useLoginCheck } from '../ui/useAction'
import { t } from './texts'

const { voucher, count = 1 } = defineProps<{ voucher: Voucher; count?: number }>()

const addSome = cartAdder(() => voucher)
const add = useAction(async () => {
  if (await addSome(count)) notify(t('added'))
  else notify(t(count === 1 ? 'cartHasLimit' : 'cartLacksRoom'))
})
const checkLogin = useLoginCheck({ name: `cart.${voucher.id}`, fulfil: add.run })
</script>

<template>
  <button type="button" class="icon-button" data-single-tap :aria-label="t('addToCart')" :aria-busy="add.busy" @click="checkLogin() && add.run()">
    <AppIcon name="cart-o" />
  </button>
</template>

<style scoped>
button.icon-button { width: 32px; height: 32px; background: #ffe9dc; color: var(--brand-text); font-size: 18px; }
</style>
