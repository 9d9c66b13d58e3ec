// Usage: node wechat.js FILE
// Prints what WeChat Pay's SDK makes of the messages in that JSON file, and a notice of its own making.
import { readFileSync } from 'node:fs';
import sdk from 'wechatpay-axios-plugin';

const { Aes, Formatter, Rsa } = sdk;
const given = JSON.parse(readFileSync(process.argv[2], 'utf8'));

function isWellSigned({ method, target, authorization, body }) {
  const parts = Object.fromEntries([...authorization.matchAll(/(\w+)="([^"]*)"/g)].map((match) => match.slice(1)));
  const message = Formatter.request(method, target, parts.timestamp, parts.nonce_str, body);
  return Rsa.verify(message, parts.signature, given.siteKey);
}

function isBridgeWellSigned(call) {
  const message = Formatter.joinedByLineFeed(call.appId, call.timeStamp, call.nonceStr, call.package);
  return Rsa.verify(message, call.paySign, given.siteKey);
}

function noticeOf(transaction) {
  const resource = { nonce: Formatter.nonce(12), associated_data: 'transaction' };
  resource.ciphertext = Aes.AesGcm.encrypt(JSON.stringify(transaction), given.apiKey, resource.nonce, 'transaction');
  const body = JSON.stringify({ event_type: 'TRANSACTION.SUCCESS', resource });
  const nonce = Formatter.nonce();
  const signature = Rsa.sign(Formatter.response(given.now, nonce, body), given.platformKey);
  const headers = { Timestamp: given.now, Nonce: nonce, Serial: given.keyId, Signature: signature };
  const lines = Object.entries(headers).map(([name, value]) => `Wechatpay-${name}: ${value}\n`);
  return { body, headers: lines.join('') };
}

const receiver = given.requests.find(({ target }) => target.endsWith('/receivers/add'));
console.log(
  JSON.stringify({
    wellSigned: given.requests.filter(isWellSigned).length,
    isBridgeWellSigned: isBridgeWellSigned(given.bridge),
    receiverName: Rsa.decrypt(JSON.parse(receiver.body).name, given.platformKey),
    notice: noticeOf(given.transaction),
    bill: Formatter.castCsvBill(Buffer.from(given.bill)).rows,
  }),
);
