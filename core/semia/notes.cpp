#include "semia/notes.hpp"

namespace blindfold::semia {

void Notes::place(int index, int quadrant, int friends) {
  placed[index] = quadrant;
  chosen_friend = index;
  for (int ahead = friends - 1; ahead > 0; --ahead) {
    if (placed[(index + ahead) % friends] == 0) chosen_friend = (index + ahead) % friends;
  }
}

std::vector<Int> Notes::save() const {
  std::vector<Int> numbers{guided ? 1 : 0, chosen_friend};
  for (const int quadrant : placed) numbers.push_back(quadrant);
  for (const int number : reading) numbers.push_back(number);
  return numbers;
}

Notes Notes::load(Reader& reader, const Case& a_case) {
  Notes notes{read_int(reader, {}, 0, 1) == 1, read_int(reader, {}, 0, a_case.friend_count() - 1)};
  for (int& quadrant : notes.placed) quadrant = read_int(reader, {}, 0, 4);
  for (int& number : notes.reading) number = read_int(reader, {}, 0, kMostNumbers);
  return notes;
}

}  // namespace blindfold::semia
