#include "judge/posix/system.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "common/reader.hpp"

namespace blindfold::judge {

int checked(int result, std::string_view what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), std::string(what));
  return result;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Pipe open_pipe(Flow flow) {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  checked(pipe(ends.data()), "pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
#endif
  if (flow == Flow::ToChild) std::swap(ends[0], ends[1]);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor nameless_file(std::size_t size) {
#ifdef __linux__
  Descriptor file(checked(memfd_create("blindfold", MFD_CLOEXEC), "memfd_create"));
#else
  std::string name = std::filesystem::temp_directory_path() / "blindfold-XXXXXX";
  Descriptor file(checked(mkostemp(name.data(), O_CLOEXEC), name));
  unlink(name.c_str());
#endif
  checked(ftruncate(file.number(), static_cast<off_t>(size)), "ftruncate");
  return file;
}

Scratch::Scratch() {
  std::string name = absolute(std::filesystem::temp_directory_path()) / "blindfold-XXXXXX";
  checked(mkdtemp(name.data()) == nullptr ? -1 : 0, name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string read_some(int descriptor, std::string_view name) {
  std::array<char, 1 << 16> buffer;
  const int count = checked(static_cast<int>(read(descriptor, buffer.data(), buffer.size())), name);
  return {buffer.data(), static_cast<std::size_t>(count)};
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        checked(static_cast<int>(write(descriptor, bytes.data(), bytes.size())), name));
  }
}

std::string read_input(int descriptor, std::string_view name) {
  std::string text;
  while (std::ssize(text) <= kLongestInput) {
    const std::string more = read_some(descriptor, name);
    if (more.empty()) break;
    text += more;
  }
  return text;
}

std::string read_file(const std::filesystem::path& path) {
  const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), path.native()));
  return read_input(file.number(), path.native());
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  create_directories(path.parent_path());
  constexpr int kFlags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
  const Descriptor file(checked(open(path.c_str(), kFlags, 0666), path.native()));
  write_all(file.number(), bytes, path.native());
}

}  // namespace blindfold::judge
