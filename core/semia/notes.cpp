#include "semia/notes.hpp"

namespace blindfold::semia {

std::vector<Int> Notes::save() const {
  std::vector<Int> numbers{guided ? 1 : 0, tile, tile_kept ? 1 : 0, chosen_friend};
  for (const int quadrant : placed) numbers.push_back(quadrant);
  return numbers;
}

Notes Notes::load(Reader& reader, const Case& a_case) {
  Notes notes{read_int(reader, {}, 0, 1) == 1, read_int(reader, {}, kNone, kMostGets - 1),
              read_int(reader, {}, 0, 1) == 1,
              read_int(reader, {}, kNone, a_case.friend_count() - 1)};
  for (int& quadrant : notes.placed) quadrant = read_int(reader, {}, 0, 4);
  return notes;
}

}  // namespace blindfold::semia
