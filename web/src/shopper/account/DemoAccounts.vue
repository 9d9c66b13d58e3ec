<script setup lang="ts">
import AppAvatar from '@/shared/AppAvatar.vue'
import { logIn } from '@/shared/session'
import { site } from '@/shared/site'
import { merchantTerm } from '@/shared/trade/texts'
import { useAction } from '../ui/useAction'
import { useCodes } from './codes'
import { t } from './texts'

const { requestCode, isChecking } = useCodes()
const enter = useAction(async (phone: string) => logIn({ phone, code: await requestCode(phone) }))
</script>

<template>
  <section class="panel stack">
    <h2 class="muted">{{ t('demoAccounts') }}</h2>
    <div class="accounts">
      <button v-for="demo in site().demoAccounts" :key="demo.phone" type="button" :aria-busy="enter.busy" @click="enter.run(demo.phone)">
        <AppAvatar :src="demo.icon" :size="48" />
        <span class="one-line">{{ demo.nickName }}</span>
        <span v-if="demo.isAdmin" class="tag">{{ t('admin') }}</span>
        <span v-else-if="demo.role" class="tag good">{{ merchantTerm(demo.role) }}</span>
        <span v-else class="tag quiet">{{ t('shopper') }}</span>
      </button>
    </div>
    <p v-if="isChecking" class="muted" role="status">{{ t('checking') }}</p>
  </section>
</template>

<style scoped>
h2, p { font-weight: 400; text-align: center; }
.accounts { display: grid; grid-template-columns: repeat(auto-fit, minmax(max(76px, 30%), 1fr)); gap: 10px 4px; }
button { display: grid; align-content: start; justify-items: center; gap: 3px; font-size: 12px; }
.one-line { max-width: 100%; }
</style>
