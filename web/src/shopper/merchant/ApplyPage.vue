<script setup lang="ts">
import { reactive, ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, send, unlessMissing } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import type { Application, BodyAt, Shop } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { site } from '@/shared/site'
import { useLoad } from '@/shared/useLoad'
import { keepOverLogin } from '../editing/keepOverLogin'
import { useLeaving } from '../editing/useLeaving'
import ShopPicker from '../editor/ShopPicker.vue'
import PageFrame from '../layout/PageFrame.vue'
import AppIcon from '../ui/AppIcon.vue'
import { notify } from '../ui/notify'
import OnceButton from '../ui/OnceButton.vue'
import { useIsOpen } from '../ui/useIsOpen'
import type { NewShop } from './newShop'
import NewShopFields from './NewShopFields.vue'
import { t } from './texts'

const props = defineProps<{ shopId?: number }>()

type Body = BodyAt<'/merchant/applications', 'post'>

const router = useRouter()
let isSubmitted = false
const isOpen = useIsOpen()
const application = useOnce((body: Body, requestId) => send(api.POST('/merchant/applications', { body: { ...body, requestId } })), {
  keepAs: 'application',
  async onDone() {
    isSubmitted = true
    notify(t('submitted'))
    if (isOpen()) await router.replace('/merchant')
  },
})

// One that got no answer is shown as it was sent.
const start: Partial<Body> = application.pending ?? { shopId: props.shopId }
const kind = ref<Application['kind']>(start.shopId ? 'claim' : 'open')
const claimed = useLoad(async () => (start.shopId ? unlessMissing(previewShop(start.shopId)) : undefined))
const newShop = ref<NewShop>({ name: start.name ?? '', typeId: start.typeId ?? '', address: start.address ?? '', x: start.x ?? site().x, y: start.y ?? site().y })
const contact = ref(start.contact ?? '')
const note = ref(start.note ?? '')
const isChoosing = ref(false)

const typed = reactive({ kind, newShop, contact, note })
const written = (): string => JSON.stringify([typed.newShop, typed.contact, typed.note])
const opened = written()
// One that awaits its answer is kept on the device.
useLeaving(() => !isSubmitted && !application.pending && written() !== opened, '/merchant')
keepOverLogin('application', () => typed, (changes) => Object.assign(typed, changes))

function choose(shop: Shop): void {
  claimed.data = shop
  isChoosing.value = false
}

async function submit(): Promise<void> {
  isChoosing.value = kind.value === 'claim' && !claimed.data
  if (isChoosing.value) return
  const shop = kind.value === 'claim' ? { shopId: claimed.data?.id } : { ...newShop.value, typeId: Number(newShop.value.typeId) }
  await application.run({ ...shop, contact: contact.value, note: note.value })
}
</script>

<template>
  <PageFrame :title="t('merchant')">
    <div class="row" role="group" :aria-label="t('kind')">
      <button v-for="choice in ['open', 'claim'] as const" :key="choice" type="button" class="chip" :disabled="Boolean(application.pending)" :aria-pressed="kind === choice" @click="kind = choice">
        {{ t(choice) }}
      </button>
    </div>
    <form class="stack" @submit.prevent="submit">
      <fieldset :disabled="Boolean(application.pending)">
        <div class="stack">
          <div v-if="kind === 'open'" class="panel stack"><NewShopFields v-model="newShop" /></div>
          <LoadState v-else compact :loading="claimed.loading" :error="claimed.error" @retry="claimed.reload">
            <button type="button" class="panel row" aria-haspopup="dialog" @click="isChoosing = true">
              <b>{{ t('chooseShop') }}</b>
              <span class="claimed grow one-line link">{{ claimed.data?.name }}</span>
              <AppIcon name="arrow" class="muted" />
            </button>
          </LoadState>
          <div class="panel stack">
            <label class="field">{{ t('contact') }}<input v-model.trim="contact" class="input" required maxlength="64" :placeholder="t('contactHint')" /></label>
            <label class="field">{{ t('note') }}<textarea v-model.trim="note" class="input" rows="3" maxlength="500" :placeholder="t('noteHint')" /></label>
          </div>
        </div>
      </fieldset>
      <OnceButton :once="application" submit>{{ t('submit') }}</OnceButton>
    </form>
    <ShopPicker v-if="isChoosing" @choose="choose" @close="isChoosing = false" />
  </PageFrame>
</template>

<style scoped>
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
.claimed { text-align: right; }
</style>
