#include "shops/merchants/licence.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "common/blocked_words/store.hpp"
#include "common/pictures/model.hpp"
#include "common/pictures/store.hpp"
#include "core/fold.hpp"

namespace linli::merchants {

std::optional<std::string> normalise_credit_code(std::string_view typed) {
  constexpr std::size_t length = 18;
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKLMNPQRTUWXY";
  std::string code = boost::to_upper_copy(ungroup(typed));
  if (code.size() != length || code.find_first_not_of(alphabet) != std::string::npos) return std::nullopt;

  // The weights are the powers of three, and the last character brings the sum to a multiple of 31.
  std::size_t sum = alphabet.find(code.back());
  std::size_t weight = 1;
  for (const char character : std::string_view(code).substr(0, length - 1)) {
    sum += weight * alphabet.find(character);
    weight = weight * 3 % alphabet.size();
  }
  return sum % alphabet.size() == 0 ? std::optional(std::move(code)) : std::nullopt;
}

Result<Licence> check_licence(sql::Connection& db, const NewLicence& input, Day today) {
  const auto code = normalise_credit_code(input.credit_code.value);
  if (!code) {
    return refuse_field("creditCode", "有误，应为 18 位，请对照营业执照核对",
                        "is not a valid credit code of 18 characters; compare it with the licence");
  }
  if (input.licence_until && *input.licence_until < today)
    return refuse_field("licenceUntil", "已经过期", "has passed");
  // A picture at another address could be replaced after its approval.
  const auto upload = pictures::name_in(input.licence_image.value);
  if (!upload || !pictures::store::lock(db, *upload))
    return refuse_field("licenceImage", "必须是上传到本站的图片，请重新上传",
                        "must be a picture uploaded here; upload it again");
  LINLI_TRY(blocked_words::store::screen(db, {input.legal_name.value}));
  return Licence{.legal_name = input.legal_name.value,
                 .credit_code = *code,
                 .licence_image = "/imgs/" + *upload,
                 .licence_until = input.licence_until};
}

}  // namespace linli::merchants
