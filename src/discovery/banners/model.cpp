#include "discovery/banners/model.hpp"

#include "core/lists.hpp"
#include "people/accounts/model.hpp"

namespace linli::banners {
namespace {

template <class Given>
void assign_or_clear(std::optional<std::string>& member, const std::optional<Given>& given) {
  if (given) member = given->value.empty() ? std::nullopt : std::optional(given->value);
}

Result<Banner> completed(Banner banner, const Extras& extras) {
  constexpr std::size_t max_vouchers = 50;
  if (const auto image = json::value_if_given(extras.image);
      image && image != banner.image && !accounts::is_picture_address(*image))
    return refuse_field("image", "必须是上传的图片或网址", "must be an uploaded picture or a web address");
  assign_or_clear(banner.sub_title, extras.sub_title);
  assign_or_clear(banner.image, extras.image);
  for (Time* time : {&banner.begin_time, &banner.end_time})
    *time = std::chrono::floor<std::chrono::seconds>(*time);

  if (banner.end_time <= banner.begin_time)
    return refuse_field("endTime", "必须晚于 beginTime", "must be after beginTime");
  const std::vector<VoucherId>& ids = *banner.voucher_ids;
  if (ids.empty() || ids.size() > max_vouchers || distinct(ids).size() < ids.size())
    return refuse_field("voucherIds", "必须是 1 到 50 张不同的券",
                        "must have from 1 to 50 different vouchers");
  return banner;
}

}  // namespace

Result<Banner> make_banner(const NewBanner& input) {
  const Face face{.title = input.title.value, .begin_time = input.begin_time, .end_time = input.end_time};
  return completed({face, input.voucher_ids}, input);
}

Result<Banner> apply(Banner banner, const BannerEdit& edit) {
  json::assign_if_given(banner.title, edit.title);
  banner.begin_time = edit.begin_time.value_or(banner.begin_time);
  banner.end_time = edit.end_time.value_or(banner.end_time);
  if (edit.voucher_ids) banner.voucher_ids = edit.voucher_ids;
  return completed(std::move(banner), edit);
}

}  // namespace linli::banners
