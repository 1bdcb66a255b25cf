#include "judge/posix/source.hpp"

#include <iconv.h>

#include "common/reader.hpp"
#include "common/text.hpp"
#include "judge/posix/system.hpp"

namespace blindfold::judge {
namespace {

Language language_of(const std::filesystem::path& path) {
  using enum Language;
  constexpr std::array<std::string_view, 6> kExtensions{".cpp", ".cc", ".cxx",
                                                        ".c++", ".py", ".java"};
  constexpr std::array kLanguages{Cpp, Cpp, Cpp, Cpp, Python, Java};
  const std::optional<int> index = index_of(path.extension().native(), kExtensions);
  if (!index) throw Refusal{Note("cli.notSource").quoting(path.filename().native())};
  return kLanguages[*index];
}

std::string from_utf16(std::string bytes, const std::filesystem::path& path) {
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  const iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread > 0) throw Refusal{Note("cli.notUtf16").quoting(path.filename().native())};
  text.resize(text.size() - room);
  return text;
}

}  // namespace

Source::Source(std::filesystem::path its_path)
    : path(std::move(its_path)),
      language(language_of(path)),
      text(read_file(path)),
      utf16(text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
  if (utf16) text = from_utf16(std::move(text), path);
  // A file that cannot be read is a mistake of usage, not a compile error.
  if (const Failure failure = Reader(text).failure()) throw Refusal{*failure};
  constexpr std::string_view kMark = "\uFEFF";
  if (text.starts_with(kMark)) text.erase(0, kMark.size());
}

}  // namespace blindfold::judge
