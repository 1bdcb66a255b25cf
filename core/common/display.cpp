#include "common/display.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/reader.hpp"
#include "common/text.hpp"

// The standard library reads and writes decimals with tables that are larger than a whole puzzle.
namespace blindfold {
namespace {

// Beyond any board, and small enough that its thousandths are exact in a double.
constexpr Int kFarthest = 4'000'000'000'000;
constexpr int kMostHighlights = 1000;

// Digits past the third decimal are dropped.
std::optional<double> parse_decimal(std::string_view token) {
  const std::vector<std::string_view> parts = split(token, '.');
  std::string fraction(parts.size() > 1 ? parts[1] : "");
  if (token.empty() || parts.size() > 2 || !parse_integer("0" + fraction)) return std::nullopt;
  fraction.resize(3, '0');
  const std::optional<Int> thousandths = parse_integer(std::string(parts[0]) + fraction);
  if (!thousandths) return std::nullopt;
  return static_cast<double>(*thousandths) / 1000;
}

std::string print_decimal(double value) {
  const auto thousandths = static_cast<Int>(std::rint(std::abs(value) * 1000));
  std::string text(value < 0 ? 1 : 0, '-');
  text += join(std::array{thousandths / 1000});
  if (thousandths % 1000 != 0) text += '.';
  for (Int rest = thousandths % 1000; rest != 0; rest = rest % 100 * 10) {
    text += static_cast<char>('0' + rest / 100);
  }
  return text;
}

}  // namespace

std::optional<Camera> nearest_camera(Camera camera) {
  for (double* number : {&camera.first, &camera.second, &camera.width}) {
    if (!(std::abs(*number) <= kFarthest)) return std::nullopt;
    *number = std::rint(*number * 1000) / 1000;
  }
  if (camera.width <= 0) return std::nullopt;
  return camera;
}

Result<std::optional<Camera>> parse_camera(std::string_view text) {
  Reader reader(text);
  if (text.empty()) return std::optional<Camera>();
  const auto next = [&] { return parse_decimal(reader.token()).value_or(NAN); };
  const std::optional<Camera> camera = nearest_camera({next(), next(), next()});
  if (!camera || !reader.at_end()) return Note("option.camera").quoting(text);
  return camera;
}

std::string print(const Camera& camera) {
  std::string text = print_decimal(camera.first);
  for (const double number : {camera.second, camera.width}) text += ' ' + print_decimal(number);
  return text;
}

Result<Highlights> parse_highlights(std::string_view text) {
  Highlights highlights;
  for (const std::string_view mark : split(text, ',')) {
    Reader reader(mark);
    if (reader.at_end()) continue;
    for (int place = 0; place < 4; ++place) {
      if (place == 2 && reader.at_end()) reader = Reader(mark);
      highlights.push_back(reader.integer({}, -kFarthest, kFarthest));
      if (reader.failure()) break;
    }
    reader.expect_end();
    if (reader.failure()) return Note("option.highlight").quoting(mark);
    if (highlights.size() / 4 > kMostHighlights) return Note("option.marks", {kMostHighlights});
  }
  return highlights;
}

std::string print_highlights(const Highlights& highlights) {
  std::string text;
  for (std::size_t at = 0; at < highlights.size(); at += 4) {
    const Int* mark = &highlights[at];
    const bool point = mark[0] == mark[2] && mark[1] == mark[3];
    append_item(text, join({mark, point ? 2U : 4U}));
  }
  return text;
}

void toggle_highlight(Highlights& highlights, Int first, Int second, Int reach) {
  const auto covers = [&](Int one, Int other, Int place) {
    return std::min(one, other) - reach <= place && place <= std::max(one, other) + reach;
  };
  for (auto mark = highlights.begin(); mark != highlights.end(); mark += 4) {
    if (!covers(mark[0], mark[2], first) || !covers(mark[1], mark[3], second)) continue;
    highlights.erase(mark, mark + 4);
    return;
  }
  if (highlights.size() / 4 == kMostHighlights) return;
  for (const Int number : {first, second, first, second}) highlights.push_back(number);
}

}  // namespace blindfold
