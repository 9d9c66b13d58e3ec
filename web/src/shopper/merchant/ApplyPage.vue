<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, send } from '@/shared/api/client'
import type { Application, Shop } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { site } from '@/shared/site'
import { useLoad } from '@/shared/useLoad'
import ShopPicker from '../editor/ShopPicker.vue'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import type { NewShop } from './newShop'
import NewShopFields from './NewShopFields.vue'
import { t } from './texts'

const props = defineProps<{ shopId?: number }>()

const router = useRouter()
const kind = ref<Application['kind']>(props.shopId ? 'claim' : 'open')
const claimed = useLoad(async () => (props.shopId ? previewShop(props.shopId) : undefined))
const newShop = ref<NewShop>({ name: '', typeId: '', address: '', x: site().x, y: site().y })
const contact = ref('')
const note = ref('')
const isChoosing = ref(false)

function choose(shop: Shop): void {
  claimed.data = shop
  isChoosing.value = false
}

const submit = useAction(
  async () => {
    isChoosing.value = kind.value === 'claim' && !claimed.data
    if (isChoosing.value) return
    const shop = kind.value === 'claim' ? { shopId: claimed.data?.id } : { ...newShop.value, typeId: Number(newShop.value.typeId) }
    await send(api.POST('/merchant/applications', { body: { ...shop, contact: contact.value, note: note.value } }))
    notify(t('submitted'))
    await router.replace('/merchant')
  },
  { inline: true },
)
</script>

<template>
  <PageFrame :title="t('merchant')">
    <div class="row" role="group" :aria-label="t('kind')">
      <button v-for="choice in ['open', 'claim'] as const" :key="choice" type="button" class="chip" :aria-pressed="kind === choice" @click="kind = choice">
        {{ t(choice) }}
      </button>
    </div>
    <form class="stack" @submit.prevent="submit.run()">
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
      <ProblemNote :text="submit.problem" />
      <AppButton submit :busy="submit.busy">{{ t('submit') }}</AppButton>
    </form>
    <ShopPicker v-if="isChoosing" @choose="choose" @close="isChoosing = false" />
  </PageFrame>
</template>

<style scoped>
.claimed { text-align: right; }
</style>
