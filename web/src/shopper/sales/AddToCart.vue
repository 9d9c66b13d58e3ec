<script setup lang="ts">
import type { Voucher } from '@/shared/api/types'
import { cartAdder } from '../cart/cart'
import AppIcon from '../ui/AppIcon.vue'
import { notify } from '../ui/notify'
import { useAction, useLoginCheck } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ voucher: Voucher }>()

const addOne = cartAdder(() => props.voucher)
const add = useAction(async () => notify(t((await addOne()) ? 'added' : 'cartHasLimit')))
const checkLogin = useLoginCheck({ name: `cart.${props.voucher.id}`, fulfil: add.run })
</script>

<template>
  <button type="button" class="icon-button" data-single-tap :aria-label="t('addToCart')" :aria-busy="add.busy" @click="checkLogin() && add.run()">
    <AppIcon name="cart-o" />
  </button>
</template>

<style scoped>
button.icon-button { width: 32px; height: 32px; background: #ffe9dc; color: var(--brand-text); font-size: 18px; }
</style>
