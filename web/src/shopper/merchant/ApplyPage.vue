<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, send } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import type { Shop } from '@/shared/api/types'
import FormFields from '../editing/FormFields.vue'
import { keepOverLogin } from '../editing/keepOverLogin'
import { useLeaving } from '../editing/useLeaving'
import ShopPicker from '../editor/ShopPicker.vue'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import OnceButton from '../ui/OnceButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useIsOpen } from '../ui/useIsOpen'
import { type ApplicationBody, bodyOf, type Branch, branchOf, formOf, maxBranches } from './application'
import BranchFields from './BranchFields.vue'
import LicenceFields from './LicenceFields.vue'
import { myMerchants } from './myMerchants'
import { t } from './texts'

const props = defineProps<{ shopId?: number; merchantId?: number }>()

const router = useRouter()
let isSubmitted = false
const isOpen = useIsOpen()
const application = useOnce((body: ApplicationBody, requestId) => send(api.POST('/merchant/applications', { body: { ...body, requestId } })), {
  keepAs: 'application',
  async onDone() {
    isSubmitted = true
    notify(t('submitted'))
    if (isOpen()) await router.replace('/merchant')
  },
})

const askedMerchant = myMerchants.value.find(({ id }) => id === props.merchantId)
// One that got no answer is shown as it was sent.
const form = reactive(formOf(application.pending ?? { shopId: props.shopId, merchantId: askedMerchant?.id }))
const choosingFor = ref<Branch>()
const isUploading = ref(false)
const wasTried = ref(false)
const lacksPicture = computed<boolean>(() => !form.merchantId && !form.licence.licenceImage)

// Each branch's position starts as the device's, and its owner can stand in only one of them.
const sharesPosition = computed<boolean>(() => {
  const positions = form.branches.filter(({ kind }) => kind === 'open').map(({ x, y }) => `${x},${y}`)
  return new Set(positions).size < positions.length
})

// A choice that takes one tap to make again is not worth a question.
const written = (): string => JSON.stringify(form, (member, value: unknown) => (['merchantId', 'kind', 'shopId'].includes(member) ? undefined : value))
const opened = written()
// One that awaits its answer is kept on the device.
useLeaving(() => !isSubmitted && !application.pending && written() !== opened, '/merchant')
keepOverLogin('application', () => form, (changes) => Object.assign(form, changes))

function addBranch(): void {
  form.branches.push({ ...branchOf({}), typeId: form.branches[0]?.typeId ?? '' })
}

function choose({ id }: Shop): void {
  if (choosingFor.value) choosingFor.value.shopId = id
  choosingFor.value = undefined
}

async function submit(): Promise<void> {
  wasTried.value = true
  choosingFor.value = form.branches.find(({ kind, shopId }) => kind === 'claim' && !shopId)
  if (!choosingFor.value && !lacksPicture.value && !sharesPosition.value) await application.run(bodyOf(form))
}
</script>

<template>
  <PageFrame :title="t('merchant')">
    <form class="stack" @submit.prevent="submit">
      <FormFields :locked="Boolean(application.pending)">
        <label v-if="myMerchants.length > 0" class="panel field">
          {{ t('applyAs') }}
          <select v-model="form.merchantId" class="input" :disabled="isUploading">
            <option value="">{{ t('newMerchant') }}</option>
            <option v-for="{ id, name } in myMerchants" :key="id" :value="id">{{ t('branchOf', { name }) }}</option>
          </select>
        </label>
        <BranchFields
          v-for="(branch, index) in form.branches"
          :key="index"
          :model-value="branch"
          :title="t('branch', { n: index + 1 })"
          :removable="form.branches.length > 1"
          @choose="choosingFor = branch"
          @remove="form.branches.splice(index, 1)"
        />
        <AppButton v-if="form.branches.length < maxBranches" look="soft" icon="plus" data-single-tap @click="addBranch">{{ t('anotherBranch') }}</AppButton>
        <LicenceFields v-if="!form.merchantId" v-model="form.licence" v-model:uploading="isUploading" />
        <div class="panel stack">
          <label class="field">{{ t('contact') }}<input v-model.trim="form.contact" class="input" required maxlength="64" :placeholder="t('contactHint')" /></label>
          <label class="field">{{ t('note') }}<textarea v-model.trim="form.note" class="input" rows="3" maxlength="500" :placeholder="t('noteHint')" /></label>
        </div>
      </FormFields>
      <ProblemNote v-if="wasTried && lacksPicture" :text="t('pictureNeeded')" />
      <ProblemNote v-if="wasTried && sharesPosition" :text="t('samePosition')" />
      <OnceButton :once="application" :disabled="isUploading" submit>{{ t('submit') }}</OnceButton>
    </form>
    <ShopPicker v-if="choosingFor" @choose="choose" @close="choosingFor = undefined" />
  </PageFrame>
</template>
