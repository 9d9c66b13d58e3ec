#include "platform/crypto/certificate.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <array>
#include <ctime>

namespace linli::crypto {
namespace {

using Stream = std::unique_ptr<BIO, decltype(&BIO_free)>;
using Parsed = std::unique_ptr<X509, decltype(&X509_free)>;

std::string printed(const X509_NAME* name) {
  // Commas and Chinese stay as they are, without escapes.
  constexpr unsigned long style = XN_FLAG_SEP_COMMA_PLUS | XN_FLAG_DN_REV | ASN1_STRFLGS_UTF8_CONVERT;
  const Stream out(BIO_new(BIO_s_mem()), BIO_free);
  X509_NAME_print_ex(out.get(), name, 0, style);
  std::string text(BIO_ctrl_pending(out.get()), '\0');
  BIO_read(out.get(), text.data(), static_cast<int>(text.size()));
  return text;
}

std::string common_name_of(const X509* certificate) {
  std::array<char, 256> name{};
  X509_NAME_get_text_by_NID(X509_get_subject_name(certificate), NID_commonName, name.data(), name.size());
  return name.data();
}

std::string serial_of(const X509* certificate, char* (*write)(const BIGNUM*)) {
  const std::unique_ptr<BIGNUM, decltype(&BN_free)> number(
      ASN1_INTEGER_to_BN(X509_get0_serialNumber(certificate), nullptr), BN_free);
  const auto release = [](char* text) { OPENSSL_free(text); };
  const std::unique_ptr<char, decltype(release)> text(number ? write(number.get()) : nullptr);
  return text ? text.get() : "";
}

bool has_rsa_signature(const X509* certificate) {
  int key_kind = NID_undef;
  return OBJ_find_sigid_algs(X509_get_signature_nid(certificate), nullptr, &key_kind) == 1 &&
         key_kind == NID_rsaEncryption;
}

Time instant_of(const ASN1_TIME* time) {
  std::tm parts{};
  ASN1_TIME_to_tm(time, &parts);
  return Time(std::chrono::seconds{timegm(&parts)});
}

}  // namespace

std::vector<Certificate> Certificate::parse_all(std::string_view text) {
  std::vector<Certificate> all;
  const Stream in(BIO_new_mem_buf(text.begin(), static_cast<int>(text.size())), BIO_free);
  while (
      const Parsed next{in ? PEM_read_bio_X509(in.get(), nullptr, nullptr, nullptr) : nullptr, X509_free}) {
    all.push_back({.key = RsaKey::adopt(X509_get_pubkey(next.get())),
                   .common_name = common_name_of(next.get()),
                   .issuer = printed(X509_get_issuer_name(next.get())),
                   .serial = serial_of(next.get(), BN_bn2dec),
                   .hex_serial = serial_of(next.get(), BN_bn2hex),
                   .is_signed_with_rsa = has_rsa_signature(next.get()),
                   .valid_from = instant_of(X509_get0_notBefore(next.get())),
                   .valid_until = instant_of(X509_get0_notAfter(next.get()))});
  }
  ERR_clear_error();  // The end of the text counts as one, which this thread's next TLS call would find.
  return all;
}

}  // namespace linli::crypto
