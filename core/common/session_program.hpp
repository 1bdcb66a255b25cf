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
    if (!session.played_.strategy()) session.play_program();
    forget(session);
  }

  // For when the program gives no recording, and the last one must not stand in for it.
  static void forget(Session<P>& session) {
    session.recording_.reset();
    session.src_.clear();
    if (!session.copy_.strategy()) session.copy_.choose_program();
    if (!session.shown().strategy()) session.begin(session.display_.replay);
    ++session.revision_;
  }

  // The case that is on show and not recorded, in the contest's format. Empty if there is none.
  static std::string wanted(const Session<P>& session) {
    if (!session.runnable_ || session.display_.replay || session.shown().strategy()) return "";
    const std::optional<Round<P>> recorded = session.recorded();
    return recorded && recorded->is_over() ? "" : P::print(session.the_case());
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

  // A post about a program has both sides on the board that is recorded, whatever its author had
  // left on the other, and its readers have not seen that board.
  static Session<P> for_post(Session<P> session) {
    if (session.display_.replay || !session.recorded()) return session;
    const Side<P> recorded(Round<P>(session.recording_->round().the_case()), nullptr);
    (session.playing() ? session.copy_ : session.played_) = recorded;
    if (!session.playing()) session.notes_ = {};
    session.seen_ = false;
    return session;
  }
};

}  // namespace blindfold
