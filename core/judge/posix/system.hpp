#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "common/note.hpp"

// Files and descriptors. Unlike the rest of the core, the code in posix/ folders throws.
namespace blindfold::judge {

// Bad input or usage, as opposed to a verdict.
struct Refusal {
  Note reason;
};

template <class T>
T or_refuse(Result<T> result) {
  if (!result) throw Refusal{result.error()};
  return std::move(*result);
}

// Throws std::system_error if a system call's `result` is negative.
int checked(int result, std::string_view what);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  // Negative once closed, which poll takes to mean "skip this one".
  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  void close() { *this = Descriptor(); }

 private:
  int number_;
};

struct Pipe {
  Descriptor ours;  // It never blocks.
  Descriptor theirs;
};

enum class Flow { ToChild, FromChild };

// Both ends are closed by exec.
Pipe open_pipe(Flow flow);

// Zeros that have no name on any disk, so that nothing can be left behind.
Descriptor nameless_file(std::size_t size);

// A temporary folder, which is removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// What has arrived, waiting for at least one byte. Empty at the end of the file.
std::string read_some(int descriptor, std::string_view name);
void write_all(int descriptor, std::string_view bytes, std::string_view name);

// It stops a little past kLongestInput, which is enough for a Reader to refuse the text.
std::string read_input(int descriptor, std::string_view name);
std::string read_file(const std::filesystem::path& path);
// Makes the folders on the way too.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace blindfold::judge
