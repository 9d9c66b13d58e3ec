<script setup lang="ts">
import { ElCheckbox, ElCheckboxGroup, ElFormItem } from 'element-plus'
import { reactive } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import type { Role } from '@/shared/api/types'
import FormDialog from '../parts/FormDialog.vue'
import { useSetting } from '../parts/saving'
import type { UserRow } from '../types'
import { roleName, roles, roleScope } from './roles'
import { t } from './texts'

const { user } = defineProps<{ user: UserRow }>()

const form = reactive({ roles: [...user.roles] })

async function presentRoles(): Promise<Role[]> {
  const { rows } = await dataOf(api.GET('/admin/users', { params: { query: { q: String(user.id) } } }))
  return (rows.find(({ id }) => id === user.id) ?? user).roles
}

/** The route replaces all roles, so an untouched box must not give back what another admin has just taken away. */
async function saveChanges({ roles: ticked }: typeof form): Promise<void> {
  const present = await presentRoles()
  const isUntouched = (role: Role): boolean => ticked.includes(role) === user.roles.includes(role)
  const wanted = roles.filter((role) => (isUntouched(role) ? present : ticked).includes(role))
  await send(api.PUT('/admin/users/{id}/roles', { params: { path: { id: user.id } }, body: { roles: wanted } }))
}

const saving = useSetting(form, saveChanges)
</script>

<template>
  <FormDialog :title="t('rolesOf', { name: user.nickName })" :model="form" :saving="saving">
    <ElFormItem class="whole" prop="roles">
      <ElCheckboxGroup v-model="form.roles" :aria-label="t('roles')">
        <div v-for="role in roles" :key="role" class="role">
          <ElCheckbox :value="role">{{ roleName(role) }}</ElCheckbox>
          <span class="console-note">{{ roleScope(role) }}</span>
        </div>
      </ElCheckboxGroup>
    </ElFormItem>
  </FormDialog>
</template>

<style scoped>
.role + .role { margin-top: 10px; }
.role > span.console-note { width: auto; margin: 0 0 0 22px; }
</style>
