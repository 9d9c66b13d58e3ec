import { expect, test } from './fixtures'
import { unusedPhone, type User } from './fixtures/backend'
import { confirm, desktop, figure, openSection } from './fixtures/console'
import { fillLicence } from './fixtures/licence'

const phone = { width: 390, height: 844 }
const shop = 'Moon Gate Dumplings'
const voucher = 'Dumplings for two'

test('from an application to the reply to a review, all through the screens', async ({ page, backend }) => {
  test.slow()
  const cashierPhone = unusedPhone()
  const [admin, owner, buyer, cashier] = await Promise.all([backend.admin(), backend.newUser(), backend.newUser(), backend.logIn(cashierPhone)])

  async function become(user: User, screen: typeof phone, address: string): Promise<void> {
    await page.evaluate((token) => localStorage.setItem('linli.token', token), user.token)
    await page.setViewportSize(screen)
    await page.goto(address)
  }

  await page.goto('/app/')

  await test.step('a merchant applies', async () => {
    await become(owner, phone, '/app/me')
    await page.getByRole('link', { name: 'Open or claim a shop' }).click()
    await page.getByRole('button', { name: 'Apply' }).click()
    await page.getByLabel('Shop name').fill(shop)
    await page.getByLabel('Category').selectOption('Food')
    await page.getByLabel('Address').fill('8 Moon Gate')
    // Far from the demo's shops, whose lists other tests compare.
    await page.getByLabel('Longitude').fill('116.4')
    await fillLicence(page)
    await page.getByLabel('Contact').fill('Mei, 17700000000')
    await page.getByRole('button', { name: 'Submit application' }).click()
    await expect(page.getByRole('article', { name: shop })).toContainText('Waiting')
  })

  await test.step('an admin approves', async () => {
    await become(admin, desktop, '/app/console')
    await openSection(page, 'Applications')
    const row = page.getByRole('row', { name: shop })
    await row.getByRole('button', { name: 'Approve' }).click()
    await confirm(page, 'Approve')
    await expect(row).toContainText('Approved')
  })

  await test.step('the owner publishes a voucher and adds a cashier', async () => {
    await become(owner, desktop, '/app/inbox')
    await page.getByRole('link', { name: `Your application for ${shop} was approved` }).click()
    await page.getByRole('button', { name: 'New voucher' }).click()
    await page.getByLabel('Title', { exact: true }).fill(voucher)
    await page.getByLabel('Price (yuan)').fill('58')
    await page.getByLabel('Value (yuan)').fill('80')
    await confirm(page, 'Publish')
    await expect(page.getByRole('row', { name: voucher })).toContainText('On offer')

    await openSection(page, 'Staff')
    await page.getByRole('button', { name: 'Add cashier' }).click()
    await page.getByLabel('Phone').fill(cashierPhone)
    await confirm(page, 'Add cashier')
    await expect(page.getByRole('row', { name: cashier.nickName })).toContainText('Cashier')
  })

  const { code, orderPage } = await test.step('a shopper buys and pays', async () => {
    await become(buyer, phone, '/app/search?q=Moon+Gate')
    await page.getByRole('link', { name: shop }).click()
    await page.getByRole('article', { name: voucher }).getByRole('button', { name: 'Buy', exact: true }).click()
    await page.getByRole('button', { name: 'Place order' }).click()
    await page.getByRole('button', { name: 'Pay ¥58' }).click()
    return { code: await page.getByRole('region', { name: 'Voucher code' }).getByRole('strong').innerText(), orderPage: page.url() }
  })

  await test.step('the cashier redeems', async () => {
    await become(cashier, phone, '/app/me')
    await page.getByRole('link', { name: 'Redeem vouchers' }).click()
    await page.getByLabel('Or type the code').fill(code)
    await page.getByRole('button', { name: 'Look up' }).click()
    await expect(page.getByText('Nothing to collect')).toBeVisible()
    await page.getByRole('button', { name: 'Redeem', exact: true }).click()
    await expect(page.getByRole('heading', { name: 'Redeemed' })).toBeVisible()
  })

  await test.step('the shopper reviews', async () => {
    await become(buyer, phone, orderPage)
    await page.getByRole('button', { name: 'Write a review' }).click()
    await page.getByRole('radio', { name: '4 stars' }).check()
    await page.getByLabel('Your review').fill('Thin skins, long queue.')
    await page.getByRole('button', { name: 'Publish' }).click()
    await expect(page.getByRole('heading', { name: 'Used' })).toBeVisible()
  })

  await test.step('the owner replies, and is owed the price', async () => {
    await become(owner, desktop, '/app/inbox')
    await page.getByRole('link', { name: `reviewed ${shop}` }).click()
    await page.getByRole('article', { name: buyer.nickName }).getByRole('button', { name: 'Reply' }).click()
    await page.getByLabel('Your reply').fill('A second steamer is on its way.')
    await confirm(page, 'Publish reply')
    await openSection(page, 'Statements')
    await expect(figure(page, 'Owed to the shop')).toHaveText('¥58.00')
  })

  await test.step('the shopper reads the reply', async () => {
    await become(buyer, phone, '/app/inbox')
    await page.getByRole('link', { name: 'The shop replied to your review' }).click()
    await expect(page.getByRole('article', { name: buyer.nickName })).toContainText(
      /Redeemed here.*Thin skins, long queue\..*A second steamer is on its way\./,
    )
  })
})
