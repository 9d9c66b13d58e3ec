<script setup lang="ts">
import LoadState from '@/shared/LoadState.vue'
import { coordinateLimits } from '@/shared/numbers'
import { shopTypeName, useShopTypes } from '@/shared/shopTypes'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import { useAction } from '../ui/useAction'
import CoordinateField from './CoordinateField.vue'
import { type NewShop, positionHere } from './newShop'
import { t } from './texts'

const shop = defineModel<NewShop>({ required: true })

const types = useShopTypes()
const locate = useAction(async () => {
  const position = await positionHere().catch(() => notify(t('noPosition')))
  Object.assign(shop.value, position)
})
</script>

<template>
  <label class="field">{{ t('name') }}<input v-model.trim="shop.name" class="input" required maxlength="128" /></label>
  <LoadState compact :loading="!types.data" :error="types.error" @retry="types.reload">
    <label class="field">
      {{ t('type') }}
      <select v-model="shop.typeId" class="input" required>
        <option value="" disabled>{{ t('chooseType') }}</option>
        <option v-for="type in types.data" :key="type.id" :value="type.id">{{ shopTypeName(type) }}</option>
      </select>
    </label>
  </LoadState>
  <label class="field">{{ t('address') }}<input v-model.trim="shop.address" class="input" required maxlength="255" autocomplete="street-address" /></label>
  <div class="row">
    <CoordinateField v-model="shop.x" :label="t('longitude')" :limits="coordinateLimits.x" />
    <CoordinateField v-model="shop.y" :label="t('latitude')" :limits="coordinateLimits.y" />
  </div>
  <p class="muted">{{ t('coordinates') }}</p>
  <AppButton size="small" look="soft" icon="location-o" :busy="locate.busy" @click="locate.run()">{{ t('here') }}</AppButton>
</template>
