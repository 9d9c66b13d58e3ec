#include "rig/keys.hpp"

#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

#include <fstream>
#include <vector>

namespace linli::test {
namespace {

constexpr int rsa_block_bytes = 256;

unsigned char* unsigned_bytes(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

int length_of(const std::string& text) {
  return static_cast<int>(text.size());
}

std::string in_base64(std::string bytes) {
  std::string text(2 * bytes.size() + 4, '\0');
  text.resize(EVP_EncodeBlock(unsigned_bytes(text), unsigned_bytes(bytes), length_of(bytes)));
  return text;
}

template <class Write>
std::string written_by(Write write) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> out(BIO_new(BIO_s_mem()), BIO_free);
  write(out.get());
  std::string text(BIO_ctrl_pending(out.get()), '\0');
  BIO_read(out.get(), text.data(), length_of(text));
  return text;
}

void add_attribute(X509_NAME* name, const char* kind, std::string value) {
  X509_NAME_add_entry_by_txt(name, kind, MBSTRING_UTF8, unsigned_bytes(value), -1, -1, 0);
}

}  // namespace

KeyPair::KeyPair() : key_(EVP_RSA_gen(2048), EVP_PKEY_free) {}

const KeyPair& KeyPair::of_site() {
  static const KeyPair pair;
  return pair;
}

const KeyPair& KeyPair::of_provider() {
  static const KeyPair pair;
  return pair;
}

const KeyPair& KeyPair::spare() {
  static const KeyPair pair;
  return pair;
}

std::string KeyPair::sign(std::string text) const {
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::string signature(rsa_block_bytes, '\0');
  std::size_t length = signature.size();
  EVP_DigestSignInit(digest.get(), nullptr, EVP_sha256(), nullptr, key_.get());
  EVP_DigestSign(digest.get(), unsigned_bytes(signature), &length, unsigned_bytes(text), text.size());
  return in_base64(signature);
}

std::string KeyPair::decrypt(const std::string& base64) const {
  std::string text = base64;
  std::string sealed(text.size() + rsa_block_bytes, '\0');
  EVP_DecodeBlock(unsigned_bytes(sealed), unsigned_bytes(text), length_of(text));
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> cipher(
      EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free);
  EVP_PKEY_decrypt_init(cipher.get());
  EVP_PKEY_CTX_set_rsa_padding(cipher.get(), RSA_PKCS1_OAEP_PADDING);
  std::string plain(rsa_block_bytes, '\0');
  std::size_t length = plain.size();
  if (EVP_PKEY_decrypt(cipher.get(), unsigned_bytes(plain), &length, unsigned_bytes(sealed),
                       rsa_block_bytes) != 1)
    return "";
  return plain.substr(0, length);
}

std::string KeyPair::private_key() const {
  return written_by(
      [&](BIO* out) { PEM_write_bio_PrivateKey(out, key_.get(), nullptr, nullptr, 0, nullptr, nullptr); });
}

std::string KeyPair::public_key() const {
  return written_by([&](BIO* out) { PEM_write_bio_PUBKEY(out, key_.get()); });
}

std::string KeyPair::certificate(const std::string& name, std::uint64_t serial, Millis lifetime) const {
  const std::unique_ptr<X509, decltype(&X509_free)> owner(X509_new(), X509_free);
  X509* made = owner.get();
  X509_set_version(made, X509_VERSION_3);
  ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), serial);
  X509_time_adj_ex(X509_getm_notBefore(made), -365, 0, nullptr);
  X509_gmtime_adj(X509_getm_notAfter(made), std::chrono::floor<std::chrono::seconds>(lifetime).count());
  add_attribute(X509_get_subject_name(made), "CN", name);
  add_attribute(X509_get_issuer_name(made), "C", "CN");
  add_attribute(X509_get_issuer_name(made), "O", "Imitation");
  add_attribute(X509_get_issuer_name(made), "CN", "Test CA");
  X509_set_pubkey(made, key_.get());
  X509_sign(made, of_provider().key_.get(), EVP_sha256());
  return written_by([&](BIO* out) { PEM_write_bio_X509(out, made); });
}

std::string seal(std::string text, std::string key, std::string nonce, std::string associated_data) {
  constexpr int tag_bytes = 16;
  const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher(EVP_CIPHER_CTX_new(),
                                                                               EVP_CIPHER_CTX_free);
  std::string sealed(text.size() + tag_bytes, '\0');
  int length = 0;
  EVP_EncryptInit_ex(cipher.get(), EVP_aes_256_gcm(), nullptr, unsigned_bytes(key), unsigned_bytes(nonce));
  EVP_EncryptUpdate(cipher.get(), nullptr, &length, unsigned_bytes(associated_data),
                    length_of(associated_data));
  EVP_EncryptUpdate(cipher.get(), unsigned_bytes(sealed), &length, unsigned_bytes(text), length_of(text));
  EVP_EncryptFinal_ex(cipher.get(), unsigned_bytes(sealed) + text.size(), &length);
  EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_GCM_GET_TAG, tag_bytes, &sealed[text.size()]);
  return in_base64(sealed);
}

std::string hash_by(const char* algorithm, std::string_view bytes) {
  std::vector<unsigned char> digest(EVP_MAX_MD_SIZE);
  std::size_t length = 0;
  EVP_Q_digest(nullptr, algorithm, nullptr, bytes.begin(), bytes.size(), digest.data(), &length);
  digest.resize(length);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string save_as(const std::filesystem::path& file, std::string_view content) {
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

}  // namespace linli::test
