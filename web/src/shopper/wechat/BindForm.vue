<script setup lang="ts">
import { ref } from 'vue'
import { account } from '@/shared/session'
import CodeField from '../account/CodeField.vue'
import PhoneField from '../account/PhoneField.vue'
import PolicyConsent from '../account/PolicyConsent.vue'
import { t as accountText } from '../account/texts'
import AppButton from '../ui/AppButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ isBinding?: boolean; earlierPhone?: string; bind: (phone: string, code: string) => Promise<void> }>()

// Any other number would bind another account.
const ownPhone = props.isBinding ? account.value?.phone : undefined
const phone = ref(ownPhone ?? props.earlierPhone ?? '')
const code = ref('')
const submit = useAction(() => props.bind(phone.value, code.value), { inline: true })
</script>

<template>
  <form class="panel stack" @submit.prevent="submit.run()">
    <h2>{{ t('confirmPhone') }}</h2>
    <p>{{ t(isBinding ? 'bindOwnHint' : 'bindHint') }}</p>
    <p v-if="earlierPhone" class="receipt">{{ t('onceMore') }}</p>
    <p v-if="ownPhone" class="row"><b class="grow">{{ accountText('phone') }}</b>{{ ownPhone }}</p>
    <PhoneField v-else v-model="phone" :label="accountText('phone')" />
    <CodeField v-model="code" :phone="phone" />
    <PolicyConsent v-if="!isBinding" />
    <ProblemNote :text="submit.problem" />
    <AppButton submit :busy="submit.busy">{{ t(isBinding ? 'bind' : 'bindAndLogIn') }}</AppButton>
  </form>
</template>

<style scoped>
form.panel { gap: 14px; padding: 20px; }
</style>
