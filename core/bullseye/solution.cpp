#include "bullseye/solution.hpp"

#include "common/text.hpp"

namespace blindfold::bullseye {

Result<std::string> Solution::hear(std::string_view input) {
  std::string darts;
  while (!done_) {
    const std::optional<std::string> line = lines_.take(input);
    if (!line) break;
    Result<std::string> dart = take_line(*line);
    if (!dart) return dart;
    darts += *dart;
  }
  return darts;
}

Result<std::string> Solution::finish() {
  Result<std::string> darts = done_ ? std::string() : take_line(lines_.unfinished());
  if (!darts || done_) return darts;
  return Note("input.endsEarly", {line_number_})
      .about(thrower_ ? "bullseye.reply" : "bullseye.cases");
}

Result<std::string> Solution::take_line(std::string_view line) {
  ++line_number_;
  Reader reader(line);
  if (reader.failure()) return *reader.failure();
  if (line.size() > kLongestLine) return Note("bullseye.longInput", {line_number_, kLongestLine});
  if (reader.at_end()) return std::string();
  if (!thrower_) return take_greeting(line);

  const std::optional<Reply> reply = parse_reply(reader.token());
  if (!reply || !reader.at_end()) return Note("bullseye.badReply", {line_number_}).quoting(line);
  if (reply == Reply::Center && --left_.cases > 0) return start_case();
  // After the last dart allowed, only WRONG can follow.
  done_ = reply == Reply::Center || reply == Reply::Wrong || darts_ == kMostDarts;
  if (done_) return std::string();
  thrower_->hear(dart_, *reply);
  return throw_dart();
}

Result<std::string> Solution::take_greeting(std::string_view line) {
  // The blank lines before it count, so that an error names the right line.
  const std::string text = std::string(line_number_ - 1, '\n') + std::string(line);
  Reader reader(text);
  const Result<Greeting> greeting = reader.finish(read_greeting(reader));
  if (!greeting) return greeting.error();
  left_ = *greeting;
  return start_case();
}

std::string Solution::start_case() {
  thrower_ = strategy_.start(left_.limits);
  darts_ = 0;
  return throw_dart();
}

std::string Solution::throw_dart() {
  dart_ = thrower_->next().dart;
  ++darts_;
  return line_of({dart_.x, dart_.y});
}

}  // namespace blindfold::bullseye
