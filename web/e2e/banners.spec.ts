import { expect, test } from './fixtures'
import { chooseShop, confirm, dayFromNow, desktop } from './fixtures/console'
import { loseNextReply, returnToPage } from './fixtures/network'

const hourMs = 3_600_000

function period(fromMs: number, toMs: number): { beginTime: Date; endTime: Date } {
  return { beginTime: new Date(Date.now() + fromMs), endTime: new Date(Date.now() + toMs) }
}

test('a banner leads to its deals, and says that it has ended on a page that was left open', async ({ page, backend, store }) => {
  const as = await backend.admin()
  const [tea, cake] = [await store.publish('Tea', { stock: 1 }), await store.publish('Cake')]
  await store.order(await backend.newUser(), tea)
  const id = await backend.call<number>('POST', '/admin/banners', { as, body: { title: '<b>Lantern</b> week', ...period(-2 * hourMs, hourMs), voucherIds: [cake.id, tea.id] } })

  await page.goto('/app/')
  await page.getByRole('link', { name: '<b>Lantern</b> week' }).click()
  await expect(page.getByRole('link', { name: store.name })).toHaveText([/Cake/, /Tea.*Sold out/])

  await backend.call('PUT', `/admin/banners/${id}`, { as, body: period(-2 * hourMs, -hourMs) })
  await returnToPage(page)
  await expect(page.getByText('This promotion has ended.')).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('link', { name: 'Food', exact: true })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Lantern' })).toHaveCount(0)
})

test.describe('in the console', () => {
  test.use({ viewport: desktop })
  test.beforeEach(async ({ backend, logInAs }) => logInAs(await backend.admin()))

  test('a banner is scheduled once despite a lost reply, and previewed in its order', async ({ page, store, expectedFailures }) => {
    expectedFailures.push(/ERR_CONNECTION_RESET.*\/admin\/banners/)
    for (const title of ['Tea', 'Cake']) await store.publish(title)
    await page.goto('/app/console/banners')
    await page.getByRole('button', { name: 'New banner' }).click()
    await page.getByLabel('Title', { exact: true }).fill('Moon festival')
    await page.getByLabel('Show from').fill(`${dayFromNow(3)}T10:00`)
    await page.getByLabel('Show until').fill(`${dayFromNow(2)}T10:00`)
    await page.getByRole('button', { name: 'Save' }).click()
    await expect(page.getByText('It must end after it begins')).toBeVisible()
    await expect(page.getByText('Add at least one deal')).toBeVisible()

    await page.getByLabel('Show until').fill(`${dayFromNow(5)}T10:00`)
    await chooseShop(page, store.name)
    for (const title of ['Tea', 'Cake']) {
      await page.getByRole('combobox', { name: 'Add a deal' }).fill(title)
      await page.getByRole('option', { name: `${title} · ¥40` }).click()
    }
    await page.getByRole('button', { name: 'Move “Cake” up' }).press('Enter')
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 100 } })
    await page.getByLabel('Add picture').setInputFiles({ name: 'moon.png', mimeType: 'image/png', buffer })
    await expect(page.getByRole('img', { name: 'Picture 1' })).toBeVisible()
    await loseNextReply(page, '**/api/admin/banners')
    await confirm(page, 'Save')

    const row = page.getByRole('row', { name: 'Moon festival' })
    await expect(row).toHaveText([/2 deals.*Scheduled/])
    await expect(row.locator('img')).toHaveAttribute('src', /^\/imgs\//)
    await row.getByRole('link', { name: 'Preview' }).click()
    await expect(page.getByText('only admins can see it')).toBeVisible()
    await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Cake', 'Tea'])
  })

  test("a colleague's change of the deals is shown by name, and their other change is kept", async ({ page, backend, store }) => {
    const as = await backend.admin()
    const [tea, cake, pie] = [await store.publish('Tea'), await store.publish('Cake'), await store.publish('Pie')]
    const body = { title: 'Harvest', subTitle: 'All week', ...period(240 * hourMs, 241 * hourMs), voucherIds: [tea.id, cake.id] }
    const id = await backend.call<number>('POST', '/admin/banners', { as, body })
    await page.goto('/app/console/banners')
    const row = page.getByRole('row', { name: 'Harvest' })
    await row.getByRole('button', { name: 'Edit' }).click()
    await page.getByLabel('Subtitle').clear()
    await page.getByRole('button', { name: 'Remove “Tea”' }).click()
    await backend.call('PUT', `/admin/banners/${id}`, { as, body: { title: 'Harvest fair', voucherIds: [pie.id, tea.id] } })

    await page.getByRole('button', { name: 'Save' }).click()
    await expect(page.getByRole('dialog').getByRole('row', { name: 'Deals' }).getByRole('cell')).toHaveText([`${store.name} Pie, ${store.name} Tea`, `${store.name} Cake`])
    await confirm(page, 'Save mine')
    await expect(row).toHaveText(/^Harvest fair\s*1 deal/)

    await row.getByRole('button', { name: 'Delete' }).click()
    await confirm(page, 'Delete')
    await expect(row).toHaveCount(0)
  })
})
