// After sync_with_stdio(false), GCC's cin and cout have buffers of their own, which printf, scanf
// and fflush know nothing of. libc++ ignores the call, and would hide the bugs that come of it.

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace {

// The sizes are libstdc++'s.
constexpr std::streamsize kBufferBytes = 8191;
constexpr std::streamsize kSmallestDirectWrite = 1024;

class InputBuffer : public std::streambuf {
  int_type underflow() override {
    // The last character stays, so that it can be put back.
    if (gptr() != nullptr) bytes_[0] = gptr()[-1];
    char* first = bytes_ + 1;
    const ssize_t count = read(STDIN_FILENO, first, kBufferBytes);
    setg(bytes_, first, first + std::max<ssize_t>(count, 0));
    return count > 0 ? traits_type::to_int_type(*first) : traits_type::eof();
  }

  char bytes_[1 + kBufferBytes];
};

class OutputBuffer : public std::streambuf {
 public:
  OutputBuffer() { setp(bytes_, bytes_ + kBufferBytes); }

 private:
  int sync() override {
    const std::streamsize count = pptr() - pbase();
    setp(bytes_, bytes_ + kBufferBytes);
    return count == 0 || write(STDOUT_FILENO, bytes_, count) == count ? 0 : -1;
  }

  std::streamsize xsputn(const char* text, std::streamsize count) override {
    if (count < std::min(kSmallestDirectWrite, epptr() - pptr())) {
      std::copy_n(text, count, pptr());
      pbump(static_cast<int>(count));
      return count;
    }
    return sync() == 0 ? std::max<ssize_t>(write(STDOUT_FILENO, text, count), 0) : 0;
  }

  int_type overflow(int_type next) override {
    const char letter = traits_type::to_char_type(next);
    return xsputn(&letter, 1) == 1 ? next : traits_type::eof();
  }

  char bytes_[kBufferBytes];
};

}  // namespace

// std::ios_base::sync_with_stdio(bool)
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool sync) {
  static bool synced = true;
  if (sync || !synced) return synced;
  // Never deleted, since cout is flushed after everything else is gone.
  std::cin.rdbuf(new InputBuffer);
  std::cout.rdbuf(new OutputBuffer);
  return std::exchange(synced, false);
}
