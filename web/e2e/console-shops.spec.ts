import { randomInt } from 'node:crypto'
import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { type Backend, unusedPhone, type User } from './fixtures/backend'
import { confirm, desktop, openSection } from './fixtures/console'
import { unusedCreditCode } from './fixtures/licence'
import { loseNextReply } from './fixtures/network'

test.use({ viewport: desktop })

interface Place {
  name: string
  typeId: number
  address: string
  x: number
  y: number
}

/** Far from every other test's shops, so that it has only the duplicates that a test gives it. */
function placeOf(name: string): Place {
  return { name, typeId: 1, address: '1 Mill Lane', x: randomInt(10_000, 11_000) / 100, y: randomInt(3300, 3800) / 100 }
}

async function newShop(backend: Backend, place: Place): Promise<number> {
  return backend.call('POST', '/shop', { as: await backend.admin(), body: place })
}

function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click()
}

async function giveReason(page: Page, reason: string, verb: string): Promise<void> {
  await page.getByRole('dialog').getByLabel('Reason').fill(reason)
  await confirm(page, verb)
}

async function visit(page: Page, logInAs: (user: User) => Promise<void>, user: User, screen: string): Promise<void> {
  await logInAs(user)
  await page.goto(`/app/console/${screen}`)
}

test('a reported shop is suspended and reopened, and its owner closes it', async ({ page, backend, store, logInAs, expectedFailures }) => {
  const buyer = await backend.newUser()
  const order = await store.sell(buyer, await store.publish('Tea'))
  const stateOfOrder = (): Promise<object> => backend.call('GET', `/voucher-order/${order.id}`, { as: buyer })
  await backend.call('POST', `/shop/${store.id}/reports`, { as: buyer, body: { kind: 'closed', note: 'The shutters are down' } })
  const row = page.getByRole('row', { name: store.name })

  await visit(page, logInAs, await backend.admin(), 'shop-reports')
  await expect(row).toContainText(/Has closed\s*The shutters are down/)
  await press(row, 'Change status')
  await expect(page.getByRole('dialog')).toContainText('What was sold can still be used')
  await giveReason(page, 'Nobody answers', 'Suspend')
  await expect(row).toContainText('Suspended')
  expect(await stateOfOrder()).toMatchObject({ status: 'paid' })
  await press(row, 'Dismiss')
  await expect(row).toHaveCount(0)

  await page.goto(`/app/console/shops?status=suspended&name=${store.name}`)
  await press(row, 'Change status')
  await giveReason(page, 'Back from holiday', 'Reopen')
  await expect(page.getByText('Nothing matches')).toBeVisible()

  await visit(page, logInAs, store.owner, 'shops')
  await press(row, 'Close shop')
  await expect(page.getByRole('dialog')).toContainText('Every unused order is refunded or cancelled')
  expectedFailures.push(/ERR_CONNECTION_RESET/)
  await loseNextReply(page, `**/api/shop/${store.id}/closed`)
  await giveReason(page, 'The lease ended', 'Close shop')
  await expect(row).toContainText('Closed')
  await expect.poll(stateOfOrder).toMatchObject({ status: 'refunded' })

  await openSection(page, 'Audit trail')
  await expect(page.getByRole('row', { name: 'Changed a shop’s status' })).toContainText(['The lease ended', 'Back from holiday', 'Nobody answers'])
})

test('a duplicate is warned of and merged, and the shop that is kept moves to a merchant', async ({ page, backend, store, logInAs }) => {
  const place = placeOf('Osprey Noodles')
  const kept = await newShop(backend, place)
  const dialog = page.getByRole('dialog')
  await visit(page, logInAs, await backend.admin(), 'shops?name=Osprey')
  await press(page, 'New shop')
  await dialog.getByRole('combobox', { name: 'Type' }).press('Enter')
  await page.getByRole('option', { name: 'Bars' }).click()
  for (const [label, text] of Object.entries({ Name: 'Osprey Noodles (East)', Address: '2 Mill Lane', Longitude: place.x, Latitude: place.y })) {
    await dialog.getByRole('textbox', { name: label }).fill(String(text))
  }
  await expect(dialog.getByRole('note')).toContainText('Osprey Noodles · 1 Mill Lane')
  await confirm(page, 'Save')

  const duplicate = page.getByRole('row', { name: '2 Mill Lane' })
  await press(duplicate, 'Merge')
  await press(dialog, 'Keep this one')
  await giveReason(page, 'Entered twice', 'Merge')
  await expect(duplicate).toHaveCount(0)

  await press(page.getByRole('row', { name: '1 Mill Lane' }), 'Move')
  await dialog.getByRole('combobox', { name: 'Merchant' }).fill(store.name)
  await page.getByRole('option', { name: store.name }).click()
  await giveReason(page, 'Bought by the tea house', 'Move')
  expect(await backend.call('GET', '/merchant/shops', { as: store.owner })).toContainEqual(expect.objectContaining({ shopId: kept, role: 'owner' }))

  await page.goto('/app/console/shops?status=closed')
  await expect(duplicate).toContainText(new RegExp(`Merged\\s*Now #${kept}`))
  await expect(duplicate.getByRole('button', { name: 'Edit' })).toHaveCount(0)
})

test("an owner's hours are saved at once, and a new name and licence wait for approval", async ({ page, backend, store, logInAs }) => {
  const dialog = page.getByRole('dialog')
  const newName = `${store.name} Royal`
  const shop = (): Promise<object> => backend.call('GET', `/shop/${store.id}`)
  await visit(page, logInAs, store.owner, 'shops')
  await press(page, 'Edit')
  await dialog.getByLabel('Name').fill(newName)
  await dialog.getByLabel('Opening hours').fill('周一至周五 上午11:00-下午2:00')
  await expect(dialog.getByRole('status')).toHaveText('Understood as: Mon–Fri 11:00-14:00')
  await press(dialog, 'Set by day')
  await press(dialog.getByRole('group', { name: 'Mon' }), 'Add a period')
  await dialog.getByLabel('Mon, period 2, from').fill('17:00')
  await dialog.getByLabel('Mon, period 2, to').fill('02:00')
  await press(dialog.getByRole('group', { name: 'Mon' }), 'Copy to ticked days')
  await dialog.getByRole('checkbox', { name: 'Wed' }).uncheck()
  await expect(dialog.getByRole('status')).toHaveText('Understood as: Mon, Tue, Thu, Fri 11:00-14:00 17:00-02:00 next day')
  await confirm(page, 'Save')
  await expect(page.getByText(`The new name “${newName}” is waiting`)).toBeVisible()
  expect(await shop()).toMatchObject({ name: store.name, openHours: '周一,周二,周四,周五 11:00-14:00 17:00-次日02:00' })

  const creditCode = unusedCreditCode()
  await openSection(page, 'Merchants')
  await press(page, 'Change licence')
  await dialog.getByLabel('Legal name').fill('Canal Tea Ltd')
  await dialog.getByLabel('Credit code').fill(creditCode.slice(1))
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } })
  await dialog.getByLabel('Add picture').setInputFiles({ name: 'licence.png', mimeType: 'image/png', buffer })
  await expect(dialog.getByRole('img', { name: 'Picture 1' })).toBeVisible()
  await press(dialog, 'Send for approval')
  await expect(dialog.getByRole('alert')).toHaveText(/^The credit code /)
  await dialog.getByLabel('Credit code').fill(creditCode)
  await confirm(page, 'Send for approval')
  await expect(page.getByRole('row', { name: creditCode })).toContainText('Waiting for approval')

  await visit(page, logInAs, await backend.admin(), 'applications?status=pending')
  for (const name of [`${store.name} → ${newName}`, creditCode]) {
    await press(page.getByRole('row', { name }), 'Approve')
    await confirm(page, 'Approve')
    await expect(page.getByRole('row', { name })).toHaveCount(0)
  }
  expect(await shop()).toMatchObject({ name: newName })
  expect(await backend.call('GET', `/shop/${store.id}/merchant`)).toMatchObject({ licence: { legalName: 'Canal Tea Ltd', creditCode } })
})

test('a chain is approved after a warning, shares a cashier, and is suspended while it has no owner', async ({ page, backend, logInAs }) => {
  const [first, second] = [placeOf('Wren Bakery North'), placeOf('Wren Bakery South')]
  await newShop(backend, { ...second, address: '9 Mill Lane' })
  const [owner, phone] = [await backend.newUser(), unusedPhone()]
  const cashier = await backend.logIn(phone)
  await backend.call('POST', '/merchant/applications', { as: owner, body: { ...first, contact: 'Lin', branches: [second] } })
  const dialog = page.getByRole('dialog')

  await visit(page, logInAs, await backend.admin(), 'applications?status=pending')
  const application = page.getByRole('row', { name: owner.nickName })
  await expect(application.getByRole('note')).toContainText('Wren Bakery South · 9 Mill Lane')
  await press(application, 'Approve')
  await expect(dialog).toContainText(/will own 2 shops.*Close by already: Wren Bakery South/)
  await confirm(page, 'Approve')
  await expect(application).toHaveCount(0)

  const shops = await backend.call<{ shopId: number; merchantId: number }[]>('GET', '/merchant/shops', { as: owner })
  const statuses = async (): Promise<string[]> => Promise.all(shops.map(async ({ shopId }) => (await backend.call<{ status: string }>('GET', `/shop/${shopId}`)).status))
  await page.goto(`/app/console/staff?shop=${Math.min(...shops.map(({ shopId }) => shopId))}`)
  await press(page, 'Add cashier')
  await dialog.getByLabel('Phone').fill(phone)
  await dialog.getByText(second.name).click()
  await confirm(page, 'Add cashier')
  await expect(page.getByRole('row', { name: cashier.nickName })).toContainText(`${phone.slice(0, 3)}****${phone.slice(7)}Cashier${second.name}`)

  await press(page.getByRole('row', { name: owner.nickName }), 'Remove')
  await expect(dialog).toContainText('all its branches will be suspended')
  await confirm(page, 'Remove')
  await expect.poll(statuses).toEqual(['suspended', 'suspended'])

  await page.goto(`/app/console/shops?merchant=${shops[0].merchantId}`)
  await expect(page.getByRole('link', { name: 'It has lost its last owner' })).toHaveCount(2)
  await page.getByRole('link', { name: 'It has lost its last owner' }).first().click()
  await press(page, 'Add owner')
  await dialog.getByLabel('Phone').fill(phone)
  await confirm(page, 'Add owner')
  await expect.poll(statuses).toEqual(['open', 'open'])

  const { shopId } = shops[0]
  const voucher = await backend.call<number>('POST', '/voucher', { as: cashier, body: { shopId, title: 'Breakfast', payValue: 900, actualValue: 1200 } })
  const terms = { items: [{ name: 'Bun, warm', count: 2, price: 450 }], blackoutDates: ['2090-01-01', '2090-01-02'] }
  await backend.call('PATCH', `/voucher/${voucher}`, { as: cashier, body: terms })
  await page.goto(`/app/console/trail?shop=${shopId}`)
  await expect(page.getByRole('row', { name: 'Edited a voucher' })).toContainText(/Bun, warm ¥4.50 × 2.*→ 2090-01-01, 2090-01-02/)
  await expect(page.getByRole('row', { name: 'Automatic' })).toContainText(['It has an owner again', 'It lost its last owner'])
})
