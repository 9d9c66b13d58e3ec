import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { confirm, desktop, openSection } from './fixtures/console'

test.use({ viewport: desktop })

const menu = (page: Page): Locator => page.getByRole('navigation').getByRole('link')

test('an admin gives a role without bringing back one that was taken away meanwhile', async ({ page, backend, logInAs }) => {
  const [admin, user] = [await backend.admin(), await backend.newStaff('finance')]
  await logInAs(admin)
  await page.goto(`/app/console/users?q=${user.nickName}`)
  const row = page.getByRole('row', { name: user.nickName })
  await row.getByRole('button', { name: 'Roles' }).click()
  await expect(page.getByRole('checkbox', { name: 'Finance' })).toBeChecked()
  await backend.call('PUT', `/admin/users/${user.id}/roles`, { as: admin, body: { roles: [] } })
  await page.getByRole('dialog').getByText('Support', { exact: true }).click()
  await confirm(page, 'Save')
  await expect(row).toContainText('Support')
  expect(await backend.call('GET', '/user/account', { as: user })).toMatchObject({ roles: ['support'] })

  await openSection(page, 'Audit trail')
  await expect(page.getByRole('row', { name: user.nickName }).first()).toContainText('Roles: (empty) → Support')
})

// A request that the server forbids fails the test, so opening a section shows that it works for the role.
for (const [role, sections] of [
  ['support', ['Overview', 'Support desk', 'Orders']],
  ['moderator', ['Overview', 'Users', 'Moderation', 'Shop reports', 'Blocked words']],
  ['finance', ['Overview', 'Orders', 'Statements', 'Money problems', 'Bills', 'Payouts', 'Merchants', 'Trends']],
] as const) {
  test(`the role ${role} has its own sections and no others`, async ({ page, backend, logInAs }) => {
    await logInAs(await backend.newStaff(role))
    await page.goto('/app/me')
    await page.getByRole('link', { name: 'Admin console' }).click()
    await expect(page.getByRole('region', { name: 'Today' }).getByRole('group')).toHaveCount(role === 'finance' ? 5 : 1)
    await expect(menu(page)).toHaveText([...sections])
    for (const section of sections) {
      await openSection(page, section)
      await expect(page.getByText('Loading…')).toHaveCount(0)
      await expect(page.getByRole('button', { name: 'Make admin' })).toHaveCount(0)
    }
    await page.goto('/app/console/vouchers')
    await expect(page.getByText('This is not part of your role')).toBeVisible()
  })
}

test('the overview leads a moderator to the work that waits', async ({ page, backend, store, logInAs }) => {
  await backend.call('POST', `/shop/${store.id}/reports`, { as: await backend.newUser(), body: { kind: 'closed' } })
  await logInAs(await backend.newStaff('moderator'))
  await page.goto('/app/console')
  await page.getByRole('region', { name: 'Waiting for you' }).getByRole('link', { name: /Reports of shops [1-9]/ }).click()
  await page.getByRole('row', { name: store.name }).getByRole('button', { name: 'Dismiss' }).click()
  await expect(page.getByRole('row', { name: store.name })).toHaveCount(0)
})

test("an owner's overview has their own shop's figures, and a phone folds the menu", async ({ page, backend, store, logInAs }) => {
  const buyer = await backend.newUser()
  const tea = await store.publish('Tea')
  await store.redeem(await store.sell(buyer, tea))
  await store.sell(buyer, tea)
  await logInAs(store.owner)
  await page.setViewportSize({ width: 390, height: 844 })
  await page.goto('/app/console')
  // Over both days, since midnight may pass during the test.
  for (const [name, total] of [['Sold', 80], ['Redeemed', 40]] as const) {
    const figures = page.getByRole('group', { name, exact: true }).getByRole('strong')
    await expect(figures).toHaveCount(2)
    expect((await figures.allInnerTexts()).reduce((sum, text) => sum + Number(text.slice(1)), 0)).toBe(total)
  }
  await expect(menu(page)).toHaveCount(0)
  await page.getByRole('button', { name: 'Menu' }).click()
  await openSection(page, 'Orders')
  await expect(menu(page)).toHaveCount(0)
})
