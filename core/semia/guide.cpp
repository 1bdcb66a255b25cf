#include "semia/guide.hpp"

#include <algorithm>

namespace blindfold::semia {
namespace {

void change_notes(Session<Puzzle>& session, auto change) {
  Notes notes = session.notes();
  change(notes);
  session.set_notes(notes);
}

// The first friend who has no place and passes the test, or kNone.
int first_unplaced(const Guide& guide, auto test) {
  for (int index = 0; index < std::ssize(guide.placed); ++index) {
    if (guide.placed[index] == 0 && test(index)) return index;
  }
  return kNone;
}

void ask(Guide& guide, Task task, int index, std::string_view prompt) {
  guide.task = task;
  guide.chosen_friend = std::max(index, 0);
  guide.prompt = Note(prompt).quoting(friend_name(guide.chosen_friend));
}

// Where the player is to learn that friend's quadrant from.
std::string_view source_of(const Guide& guide, const Codebook& codebook, int index) {
  if (index < codebook.friends_by_find()) return "semia.ask.arrow";
  if (guide.sheet.quadrants[index] == 0) return "semia.ask.place";
  if (!has_key(codebook)) return "semia.ask.digits";
  const std::string& speakers = guide.sheet.labels[slot_of_friend(codebook, index)];
  if (speakers.size() == 1) return "semia.ask.alone";
  return speakers.starts_with(friend_name(index)) ? "semia.ask.spot" : "semia.ask.box";
}

// The task, once Find has been spent on the marker or is not needed.
void lead(Guide& guide, const Codebook& codebook, const Notes& notes, int gets_left) {
  const Sheet& sheet = guide.sheet;
  const bool laid = !codebook.has_slots() || (notes.tile != kNone && notes.tile_kept);
  const auto unread = std::ranges::find(sheet.reading, 0);
  guide.may_read = laid && gets_left > 0 && unread != sheet.reading.end();

  const int known = first_unplaced(guide, [&](int index) {
    return index < codebook.friends_by_find() || (laid && sheet.quadrants[index] != 0);
  });
  const int ready = notes.chosen_friend != kNone ? notes.chosen_friend : known;
  const int waiting = first_unplaced(guide, [](int) { return true; });
  if (ready != kNone) {
    ask(guide, Task::kPlace, ready, source_of(guide, codebook, ready));
  } else if (!laid && (waiting != kNone || notes.tile != kNone)) {
    ask(guide, Task::kLay, waiting, "");
    const std::string_view lay = !has_key(codebook) ? "semia.ask.layParts" : "semia.ask.lay";
    const std::string_view prompt = notes.tile == kNone ? lay : "semia.ask.keep";
    std::string first = sheet.labels[0];
    // Until the tile is down, its letters have yet to be explained.
    if (prompt == "semia.ask.lay" && first.size() == 2) first.insert(1, " & ");
    guide.prompt = Note(codebook.marker == 0 ? "semia.ask.layBlind" : prompt).quoting(first);
  } else if (waiting == kNone) {
    ask(guide, Task::kSubmit, kNone, "semia.ask.submit");
  } else if (guide.may_read) {
    const auto slot =
        has_key(codebook) ? slot_of_friend(codebook, waiting) : unread - sheet.reading.begin();
    ask(guide, Task::kRead, waiting, "");
    guide.prompt = Note(codebook.has_slots() ? "semia.ask.read" : "semia.ask.readAny")
                       .quoting(sheet.labels[slot]);
  } else {
    ask(guide, Task::kPlace, waiting, "semia.ask.noGets");
  }
}

}  // namespace

std::optional<WindowSlots> slots_by_tile(const Codebook& codebook, const Notes& notes) {
  if (!codebook.has_slots()) return WindowSlots{};
  if (notes.tile == kNone) return std::nullopt;
  // It lies as it would if Find had led to a cell of that slot.
  return codebook.slots_around({notes.tile / 2, notes.tile % 2});
}

Guide guide_of(const Session<Puzzle>& session) {
  const Grader& grader = session.grader();
  const Case& a_case = grader.the_case();
  const Notes& notes = session.notes();
  const int gets_left = kMostGets - grader.senses().gets();
  Guide guide{.guided = notes.guided && !a_case.excerpt, .tile_kept = notes.tile_kept};
  guide.placed.assign(notes.placed.begin(), notes.placed.begin() + a_case.friend_count());
  const int waiting = first_unplaced(guide, [](int) { return true; });
  const int next = notes.chosen_friend != kNone ? notes.chosen_friend : waiting;
  const auto leave_it_to_them = [&](std::string_view prompt) {
    ask(guide, next == kNone ? Task::kSubmit : Task::kPlace, next,
        next == kNone ? "semia.ask.submit" : prompt);
  };
  if (!guide.guided) {
    guide.may_read = gets_left > 0;
    leave_it_to_them("semia.ask.free");
    return guide;
  }

  const auto codebook = codebook_for(a_case.scheme, a_case.friend_count());
  const int searched = grader.memory().searched;
  guide.sheet = sheet_of(grader, slots_by_tile(*codebook, notes));
  if (codebook->marker == 0 || searched == codebook->marker) {
    lead(guide, *codebook, notes, gets_left);
    guide.key = key_of(a_case, guide.sheet,
                       guide.chosen_friend < codebook->friends_by_find()
                           ? kNone
                           : slot_of_friend(*codebook, guide.chosen_friend));
  } else if (searched == 0) {
    ask(guide, Task::kFind, kNone, a_case.scheme.strategy->codebook);
  } else {
    leave_it_to_them("semia.ask.lostFind");
  }
  const int rung = session.shown().rung();
  if (rung >= 0 && session.round().cursor() == 0 && notes == notes.kept()) {
    guide.prompt = Note(kLadder[rung].introduction);
  }
  guide.prompt.numbers = {codebook->marker, codebook->base, guide.key.read, searched, gets_left};
  return guide;
}

void lay_tile(Session<Puzzle>& session, Offset neighbour) {
  change_notes(session, [&](Notes& notes) { notes.tile = slot_at(neighbour); });
}

void keep_tile(Session<Puzzle>& session, bool kept) {
  change_notes(session, [&](Notes& notes) {
    notes.tile_kept = kept;
    notes.chosen_friend = kNone;
    if (kept) return;
    // What was placed by the old tile goes with it.
    const Case& a_case = session.the_case();
    const int by_find = codebook_for(a_case.scheme, a_case.friend_count())->friends_by_find();
    std::fill(notes.placed.begin() + by_find, notes.placed.end(), 0);
  });
}

void choose_friend(Session<Puzzle>& session, int index) {
  change_notes(session, [&](Notes& notes) {
    notes.chosen_friend = std::clamp(index, 0, session.the_case().friend_count() - 1);
  });
}

void place_friend(Session<Puzzle>& session, int quadrant) {
  change_notes(session, [&](Notes& notes) {
    notes.placed[guide_of(session).chosen_friend] = std::clamp(quadrant, 1, 4);
    notes.chosen_friend = kNone;
  });
}

void set_guided(Session<Puzzle>& session, bool guided) {
  change_notes(session, [&](Notes& notes) { notes.guided = guided; });
}

Advice hint_of(const Session<Puzzle>& session) {
  Advice advice = session.hint();
  if (!advice.move || advice.move->word == "find") return advice;
  const Guide guide = guide_of(session);
  const Sheet right = solver_sheet(session.grader());
  const auto is_off = [&](int index) {
    return right.quadrants[index] != 0 && right.quadrants[index] != guide.placed[index];
  };
  const auto codebook = codebook_for(session.the_case().scheme, session.the_case().friend_count());
  const bool by_arrow = codebook->friends_by_find() > 0 && is_off(0);

  if (guide.guided && !by_arrow && codebook->has_slots() && guide.sheet.slots != right.slots) {
    const Offset first = kWindow[std::ranges::find(right.slots, 0) - right.slots.begin()];
    return {Move{"get", {first.row, first.column}},
            Note("semia.hint.tile").quoting(right.labels[0])};
  }
  for (int index = 0; index < std::ssize(guide.placed); ++index) {
    if (!is_off(index)) continue;
    return {std::nullopt,
            Note(by_arrow ? "semia.hint.arrow" : "semia.hint.number", {right.quadrants[index]})
                .quoting(friend_name(index))};
  }
  if (guide.task == Task::kLay) return {std::nullopt, Note("semia.hint.keep")};
  if (advice.move->word == "answer") return {std::nullopt, Note("semia.ask.submit")};
  return advice;
}

}  // namespace blindfold::semia
