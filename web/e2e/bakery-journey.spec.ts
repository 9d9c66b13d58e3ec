import { expect, test } from './fixtures'
import { unusedPhone, type User } from './fixtures/backend'
import { chooseShop, confirm, desktop, openSection, weekdayFromNow } from './fixtures/console'
import { fillLicence } from './fixtures/licence'
import { lookUp } from './fixtures/till'

test.use({ demo: false })

const phone = { width: 390, height: 844 }
const branches = ['Wheat Bakery Old Town', 'Wheat Bakery Station', 'Wheat Bakery Riverside']
const [first, second, third] = branches
const [meal, card, loaf] = ['Weekday breakfast', 'Ten coffees', 'Riverside loaf']

/** The server's clock cannot be set, so a run that touches a weekend adds its days. */
function mealDays(): string {
  const weekend = [weekdayFromNow(0), weekdayFromNow(0.01)].filter((day) => day === '周六' || day === '周日')
  return ['周一至周五', ...new Set(weekend)].join(',')
}

test('on an empty site, a bakery joins with three branches, sells and redeems two deals, and closes a branch', async ({ page, server, backend }) => {
  test.slow()
  const logIn = async (number: string, ...flags: string[]): Promise<User> => backend.userOf(await server.run('user', 'token', number, ...flags))
  const cashierPhone = unusedPhone()
  const [admin, owner, buyer, cashier] = [await logIn(unusedPhone(), '--admin'), await logIn(unusedPhone()), await logIn(unusedPhone()), await logIn(cashierPhone)]
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click()

  async function become(user: User, screen: typeof phone, address: string): Promise<void> {
    await page.evaluate((token) => localStorage.setItem('linli.token', token), user.token)
    await page.setViewportSize(screen)
    await page.goto(address)
  }

  async function openShop(name: string): Promise<void> {
    await page.goto('/app/search?q=Wheat')
    await page.getByRole('link', { name }).click()
    await expect(page.getByRole('article', { name: card })).toBeVisible()
  }

  await page.goto('/app/')

  await test.step('the bakery applies once, and an admin approves', async () => {
    await become(owner, phone, '/app/merchant/apply')
    for (const [index, name] of branches.entries()) {
      if (index > 0) await page.getByRole('button', { name: 'Add another branch' }).press('Enter')
      const shop = page.getByRole('region', { name: `Shop ${index + 1}` })
      await shop.getByLabel('Shop name').fill(name)
      await shop.getByLabel('Category').selectOption('Food')
      await shop.getByLabel('Address').fill(`${index + 1} Mill Lane`)
      await shop.getByLabel('Longitude').fill(`120.1${index}`)
    }
    await fillLicence(page, 'Wheat Foods Ltd')
    await page.getByLabel('Contact').fill('Mei, 17700000000')
    await press('Submit application')
    await expect(page.getByRole('article')).toContainText(['Waiting'])

    await become(admin, desktop, '/app/console/applications')
    await press('Approve')
    await confirm(page, 'Approve')
    await expect(page.getByRole('row', { name: first })).toContainText('Approved')
  })

  await test.step('the owner publishes its deals, and hires a cashier for the second branch', async () => {
    async function startVoucher(shop: string, title: string, price: string): Promise<void> {
      await press('New voucher')
      await page.getByRole('dialog').getByRole('combobox', { name: 'Shop' }).fill(shop)
      await page.getByRole('option', { name: shop }).click()
      await page.getByLabel('Title', { exact: true }).fill(title)
      await page.getByLabel('Price (yuan)').fill(price)
      await page.getByLabel('Value (yuan)').fill('200')
    }

    await become(owner, desktop, '/app/console/vouchers')
    await startVoucher(first, meal, '18')
    await press('Add an item')
    await page.getByLabel('Name of item 1').fill('Croissant')
    await page.getByLabel('Unit price of item 1').fill('12')
    await page.getByLabel('Hours of use').fill(mealDays())
    await press('Choose all')
    await confirm(page, 'Publish')

    await startVoucher(first, card, '150')
    await page.getByLabel('Visits').fill('10')
    await press('Choose all')
    await confirm(page, 'Publish')

    await startVoucher(third, loaf, '9')
    await confirm(page, 'Publish')

    await openSection(page, 'Staff')
    await chooseShop(page, second)
    await press('Add cashier')
    await page.getByLabel('Phone').fill(cashierPhone)
    await confirm(page, 'Add cashier')
  })

  async function buy(title: string, price: string): Promise<{ code: string; address: string }> {
    await openShop(third)
    await page.getByRole('article', { name: title }).getByRole('link').click()
    await expect(page.getByRole('region', { name: 'Where to use it' }).getByRole('link')).toHaveCount(title === loaf ? 1 : 3)
    await press('Buy')
    await press('Place order')
    await press(`Pay ¥${price}`)
    return { code: await page.getByRole('region', { name: 'Voucher code' }).getByRole('strong').innerText(), address: page.url() }
  }

  const orders = await test.step('a shopper buys them from the third branch’s page', async () => {
    await become(buyer, phone, '/app/')
    return { meal: await buy(meal, '18'), card: await buy(card, '150'), loaf: await buy(loaf, '9') }
  })

  await test.step('the second branch redeems the meal and one visit', async () => {
    await become(cashier, phone, '/app/till')
    await lookUp(page, orders.loaf.code)
    await expect(page.getByRole('alert')).toContainText(third)
    for (const [{ code }, outcome] of [[orders.meal, /cannot be used again.*Croissant ×1/], [orders.card, /9 of 10 visits left/]] as const) {
      await lookUp(page, code)
      await press('Redeem')
      await expect(page.getByRole('heading', { name: 'Redeemed' })).toBeVisible()
      await expect(page.getByRole('main')).toContainText(outcome)
      await page.getByRole('button', { name: 'Next customer' }).press('Enter')
    }
  })

  await test.step('the owner closes the third branch', async () => {
    await become(owner, desktop, '/app/console/shops')
    const row = page.getByRole('row', { name: third })
    await row.getByRole('button', { name: 'Close shop' }).click()
    await page.getByRole('dialog').getByLabel('Reason').fill('The lease ended')
    await confirm(page, 'Close shop')
    await expect(row).toContainText('Closed')
  })

  await test.step('its own voucher is refunded, and the card lasts at the other two', async () => {
    await become(buyer, phone, orders.loaf.address)
    await expect(page.getByText('¥9 has been returned to you.')).toBeVisible()
    await page.goto(orders.meal.address)
    await expect(page.getByRole('region', { name: 'History' })).toContainText(`Redeemed at the shop ${second}`)
    await page.goto(orders.card.address)
    await expect(page.getByText('9 of 10 visits left')).toBeVisible()
    await expect(page.getByRole('region', { name: 'History' })).toContainText(`Visit 1 ${second}`)
    await expect(page.getByRole('region', { name: 'Where to use it' }).getByRole('link')).toHaveCount(2)
    await page.goto('/app/search?q=Wheat')
    await expect(page.getByRole('link', { name: second })).toBeVisible()
    await expect(page.getByRole('link', { name: third })).toHaveCount(0)
  })
})
