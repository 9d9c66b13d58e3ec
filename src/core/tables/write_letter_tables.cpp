// Run by the build: writes the tables of core/letters.cpp from ICU's transliterators, which are too slow and
// too large to consult while serving.

#include <fmt/os.h>
#include <fmt/ranges.h>
#include <unicode/translit.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <sstream>
#include <vector>

namespace {

constexpr char16_t first_han = 0x3400;
constexpr char16_t last_han = 0x9FFF;
constexpr std::size_t readings_kept = 3;

// ICU knows one reading of a character. These are the others that names of shops, dishes and places have, and
// a few common misreadings. As on a keyboard, v is ü.
constexpr const char* further_readings =
    "阿 e 扒 pa 柏 bo 蚌 beng 薄 bo 堡 bu 堡 pu 焙 pei 便 pian 泊 bo 卜 bo 卜 bu 参 shen 藏 zang 曾 zeng 差 chai "
    "长 chang 长 zhang 朝 zhao 车 ju 盛 cheng 匙 chi 匙 shi 重 chong 仇 qiu 传 zhuan 大 dai 单 shan 弹 tan 得 dei "
    "的 di 地 di 调 tiao 调 diao 都 du 囤 tun 番 pan 佛 fo 佛 fu 脯 fu 干 qian 蛤 ge 给 ji 莞 wan 桧 hui 行 hang "
    "蚝 hao 和 huo 和 hu 还 huan 会 kuai 茄 qie 茄 jia 咖 ga 降 xiang 角 jue 觉 jiao 解 xie 焗 ju 卷 quan 卡 qia "
    "壳 qiao 烙 luo 乐 yue 勒 le 了 liao 六 lu 露 lou 绿 lu 率 shuai 落 la 抹 ma 模 mu 粘 nian 弄 long 朴 piao 朴 pu "
    "埔 bu 奇 ji 强 jiang 区 ou 圈 juan 厦 xia 厦 sha 什 shi 省 xing 石 dan 熟 shou 似 si 似 shi 宿 xiu 汤 shang "
    "提 di 尉 yu 系 ji 巷 hang 削 xiao 校 jiao 血 xie 叶 xie 仔 zai 仔 zi 轧 ga 轧 zha 查 zha 着 zhao 着 zhuo 折 she "
    "肋 lei 蔓 wan 秘 bi 芥 gai 炮 bao 沈 shen 涌 chong 歙 she 枞 cong 饨 dun 馄 hun 浒 xu 钥 yao 畜 xu 呷 xia";

class Rule {
 public:
  explicit Rule(const char* name) {
    UErrorCode status = U_ZERO_ERROR;
    transliterator_.reset(icu::Transliterator::createInstance(name, UTRANS_FORWARD, status));
    if (!transliterator_) throw std::runtime_error(u_errorName(status));
  }

  icu::UnicodeString operator()(icu::UnicodeString text) const {
    transliterator_->transliterate(text);
    return text;
  }

 private:
  std::unique_ptr<icu::Transliterator> transliterator_;
};

class Readings {
 public:
  void add(char16_t character, const std::string& syllable) {
    if (std::ranges::count(syllables, syllable) == 0) syllables.push_back(syllable);
    const auto number = std::ranges::find(syllables, syllable) - syllables.begin();
    const auto first = numbers.begin() + static_cast<std::ptrdiff_t>(readings_kept * (character - first_han));
    const auto place =
        std::find_if(first, first + readings_kept, [&](auto kept) { return kept == 0 || kept == number; });
    if (place != first + readings_kept) *place = number;
  }

  std::vector<std::string> syllables{""};
  std::vector<std::ptrdiff_t> numbers =
      std::vector<std::ptrdiff_t>(readings_kept * (last_han - first_han + 1));
};

std::string utf8_of(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::vector<int> plain_forms() {
  const Rule simplify("Traditional-Simplified");
  const Rule drop_accents("Latin-ASCII");
  std::vector<int> forms;
  for (char16_t character = 0; character <= last_han; ++character) {
    const bool is_latin = character >= 0xC0 && character < 0x250;
    icu::UnicodeString form(character);
    if (is_latin || character >= first_han) form = is_latin ? drop_accents(form) : simplify(form);
    forms.push_back(form.length() == 1 ? form[0] : character);
  }
  return forms;
}

Readings all_readings() {
  const Rule spell("Han-Latin; NFD");
  const Rule drop_tones("[:Mn:] Remove");
  Readings readings;
  for (char16_t character = first_han; character <= last_han; ++character) {
    icu::UnicodeString spelled = spell(icu::UnicodeString(character));
    if (spelled[0] == character) continue;
    readings.add(character, utf8_of(drop_tones(spelled)));
    readings.add(character, utf8_of(drop_tones(spelled.findAndReplace(u"u\u0308", u"v"))));
  }
  std::istringstream further(further_readings);
  for (std::string character, syllable; further >> character >> syllable;)
    readings.add(icu::UnicodeString::fromUTF8(character)[0], syllable);
  return readings;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) return 2;
  const std::vector<int> forms = plain_forms();
  const Readings readings = all_readings();
  auto file = fmt::output_file(arguments[1]);
  file.print("#pragma once\n#include <array>\n#include <string_view>\nnamespace linli::letter_tables {{\n");
  file.print("constexpr char16_t first_han = {}, last_han = {};\nconstexpr std::size_t readings_kept = {};\n",
             int{first_han}, int{last_han}, readings_kept);
  file.print("constexpr std::array<char16_t, {}> plain_forms{{{}}};\n", forms.size(), fmt::join(forms, ","));
  file.print("constexpr std::array<unsigned short, {}> readings{{{}}};\n", readings.numbers.size(),
             fmt::join(readings.numbers, ","));
  file.print("constexpr std::array<std::u16string_view, {}> syllables{{u\"{}\"}};\n}}\n",
             readings.syllables.size(), fmt::join(readings.syllables, "\",u\""));
}
