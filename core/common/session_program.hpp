#pragma once

#include "common/session.hpp"

namespace blindfold {

// A Session's dealings with a page that can run somebody's program. The page asks what is `wanted`,
// runs the program on that, and brings a recording.
template <Puzzle P>
class SessionProgram {
 public:
  // What was recorded of an earlier program is no longer "mine".
  static void offer(Session<P>& session) {
    session.runnable_ = true;
    session.recording_.reset();
    session.src_.clear();
    ++session.revision_;
    if (session.copy_.strategy()) return;
    session.copy_.choose_program();
    if (!session.playing()) session.begin();
  }

  // The case that is on show and not recorded, in the contest's format. Empty if there is none.
  static std::string wanted(const Session<P>& session) {
    const bool shown = !session.playing() && !session.display_.replay && !session.copy_.strategy();
    return session.runnable_ && shown && !session.recorded() ? P::print(session.the_case()) : "";
  }

  // It may be of a case that the visitor has since left, or a fuller one of the same case.
  static void take(Session<P>& session, std::shared_ptr<const Recording<P>> recording,
                   std::string src) {
    session.recording_ = std::move(recording);
    session.src_ = std::move(src);
    session.recording_->complete(session.played_.round);
    if (session.display_.mode != Mode::Watch) {
      session.load_recorded(session.copy_);
    } else if (!session.display_.replay && !session.copy_.round.is_over() && session.recorded()) {
      session.begin();
    }
    ++session.revision_;
  }

  // A post about a program lets its readers play on that program's case, and not on whatever its
  // author had left in Play.
  static Session<P> for_post(Session<P> session) {
    if (session.playing() || session.display_.replay || !session.recorded()) return session;
    session.played_ = {Round<P>(session.recording_->round().the_case()), nullptr};
    session.notes_ = {};
    return session;
  }
};

}  // namespace blindfold
