#include "features/shops/model.hpp"

namespace linli::shops {
namespace {

template <class Member, class Field>
void change(Member& member, const std::optional<Field>& field) {
  if (field) member = field->value;
}

void apply_extras(Shop& shop, const Extras& extras) {
  change(shop.images, extras.images);
  change(shop.area, extras.area);
  change(shop.avg_price, extras.avg_price);
  change(shop.sold, extras.sold);
  change(shop.comments, extras.comments);
  change(shop.score, extras.score);
  change(shop.open_hours, extras.open_hours);
}

}  // namespace

Shop make_shop(const NewShop& input, Time now) {
  Shop shop{.name = input.name.value,
            .type_id = input.type_id,
            .address = input.address.value,
            .x = input.x.value,
            .y = input.y.value,
            .create_time = now,
            .update_time = now};
  apply_extras(shop, input);
  return shop;
}

Shop apply(Shop shop, const ShopEdit& edit, Time now) {
  apply_extras(shop, edit);
  change(shop.name, edit.name);
  change(shop.type_id.value, edit.type_id);
  change(shop.address, edit.address);
  change(shop.x, edit.x);
  change(shop.y, edit.y);
  shop.update_time = now;
  return shop;
}

}  // namespace linli::shops
