<!-- Once the login succeeds, the router leads back to the address in `next`. -->
<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { wasLoginEnded } from '@/shared/api/token'
import AppPicture from '@/shared/AppPicture.vue'
import { logIn } from '@/shared/session'
import { site, siteLogo, siteName } from '@/shared/site'
import PageFrame from '../layout/PageFrame.vue'
import SiteFooter from '../layout/SiteFooter.vue'
import AppButton from '../ui/AppButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import CodeField from './CodeField.vue'
import DemoAccounts from './DemoAccounts.vue'
import PhoneField from './PhoneField.vue'
import { watchForSpentProof } from './spentProofs'
import { t } from './texts'

const phone = ref('')
const code = ref('')
const password = ref('')
const usesPassword = ref(false)
const policies = (['terms', 'privacy'] as const).filter((kind) => site()[kind])

const spend = watchForSpentProof((what) => t(what === 'spent' ? 'codeSpent' : 'loginUnanswered'))

const submit = useAction(
  async () => {
    if (usesPassword.value) await logIn({ phone: phone.value, password: password.value })
    else await spend(`${phone.value} ${code.value}`, () => logIn({ phone: phone.value, code: code.value }))
  },
  { inline: true },
)
</script>

<template>
  <PageFrame class="login" :title="t('logIn')">
    <form class="panel stack" @submit.prevent="submit.run()">
      <div class="welcome">
        <AppPicture :src="siteLogo" />
        <h2>{{ t('welcome', { name: siteName }) }}</h2>
        <p class="muted">{{ t('registers') }}</p>
      </div>
      <p v-if="wasLoginEnded" class="receipt">{{ t('loginEnded') }}</p>
      <PhoneField v-model="phone" :label="t('phone')" />
      <label v-if="usesPassword" class="field">
        {{ t('password') }}
        <input v-model="password" class="input" type="password" required autocomplete="current-password" maxlength="128" />
      </label>
      <CodeField v-else v-model="code" :phone="phone" />
      <label v-if="policies.length > 0" class="consent row muted">
        <input type="checkbox" required />
        <span>
          {{ t('agree') }}
          <template v-for="(kind, index) in policies" :key="kind">
            {{ index > 0 ? ` ${t('and')} ` : '' }}<RouterLink :to="`/${kind}`" target="_blank" class="link">{{ t(kind) }}</RouterLink>
          </template>
        </span>
      </label>
      <ProblemNote :text="submit.problem" />
      <AppButton submit :busy="submit.busy">{{ t('logIn') }}</AppButton>
      <button type="button" class="link" @click="usesPassword = !usesPassword">{{ t(usesPassword ? 'useCode' : 'usePassword') }}</button>
    </form>
    <DemoAccounts v-if="site().demoAccounts.length > 0" />
    <SiteFooter />
  </PageFrame>
</template>

<style scoped>
main.login { max-width: 480px; }
.login form { gap: 14px; padding: 24px 20px 18px; background: linear-gradient(#ffe6d5, #fff 150px); }
.welcome { display: grid; justify-items: center; gap: 2px; text-align: center; }
.welcome .picture { width: 60px; height: 60px; margin-bottom: 8px; border-radius: 15px; background: none; }
h2 { font-size: 22px; }
.consent input { accent-color: var(--brand); }
</style>
