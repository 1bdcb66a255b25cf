// Semia with the numbers 1 to 15: fourteen digits, and a marker drawn in one of fourteen figures.
#include <bits/stdc++.h>

#include "semia.h"
#include "spirit.h"

using namespace std;

const int N = 200, MARKER = 15;
const int POWER[4] = {1, 14, 14 * 14, 14 * 14 * 14};

// Figure f has shape f % 7: a dotted line or one of six Vs. It is symmetric about A's row, and from
// f = 7 on, rows and columns swap parts.
const int SLOPE[7] = {2, 3, 3, 6, 6, 2, 2};
const int GAP[7] = {0, 18, 18, 10, 10, 27, 27};
const bool FLIPPED[7] = {false, false, true, false, true, false, true};

// A set of the friends B to I has a bit for each, and B's is the lowest. Figure f says that the
// highest four are one of the five sets of hand f.
vector<int> hand(int figure) {
  vector<int> sets = {0b001111, 0b010111, 0b011011, 0b100111, 0b101011};  // BCDE, BCDF, ..., BCEG
  for (int& set : sets) {
    for (int turn = 0; turn < figure % 7; turn++) set = (set << 1 | set >> 6) & 127;
    if (figure >= 7) set ^= 255;
  }
  return sets;
}

// Who can be above Semia: the 75 subsets and supersets of a hand's sets, in rising order.
vector<int> cases(int figure) {
  vector<int> sets = hand(figure), result;
  for (int above = 0; above < 256; above++) {
    auto nested = [&](int set) { return (set & above) == set || (set & above) == above; };
    if (any_of(sets.begin(), sets.end(), nested)) result.push_back(above);
  }
  return result;
}

int figure_for(const vector<pair<int, int>>& friends) {
  vector<int> by_row = {1, 2, 3, 4, 5, 6, 7, 8};
  sort(by_row.begin(), by_row.end(), [&](int a, int b) { return friends[a] < friends[b]; });
  int highest = 0;
  for (int k = 0; k < 4; k++) highest |= 1 << (by_row[k] - 1);
  for (int figure = 0;; figure++) {
    vector<int> sets = hand(figure);
    if (count(sets.begin(), sets.end(), highest)) return figure;
  }
}

vector<vector<int>> play_spirit(vector<pair<int, int>>& friends) {
  int figure = figure_for(friends), shape = figure % 7;
  bool swapped = figure >= 7;
  int mirror = min(max(swapped ? friends[0].second : friends[0].first, 48), 151);
  vector<int> possible = cases(figure);

  vector<vector<int>> grid(N, vector<int>(N));
  for (int i = 0; i < N; i++) {
    for (int j = 0; j < N; j++) {
      int up = 0, left = 0;  // Here the lowest bit is A's.
      for (int k = 0; k < 9; k++) {
        up |= (friends[k].first <= i) << k;
        left |= (friends[k].second <= j) << k;
      }
      // The case, who of B to I is to the left, and the fact about A that the mirror leaves out.
      int which = lower_bound(possible.begin(), possible.end(), up >> 1) - possible.begin();
      int value = which << 9 | (left & ~1) | ((swapped ? up : left) & 1);  // < 75 * 512 <= 14^4

      int across = abs((swapped ? j : i) - mirror), along = swapped ? i : j;
      if (FLIPPED[shape]) along = N - 1 - along;
      int height = across - GAP[shape] - SLOPE[shape] * along;
      bool marked = shape == 0 ? across == 0 && along % 2 == 0 : height == 0;
      grid[i][j] = marked ? MARKER : 1 + value / POWER[height & 3] % 14;
    }
  }
  return grid;
}

vector<int> play_semia() {
  // The way to the nearest marker is all but perpendicular to the figure, so its slope names it.
  pair<int, int> found = Find(MARKER);
  bool steep = abs(found.first) > abs(found.second);
  int longer = steep ? found.first : found.second, shorter = steep ? found.second : found.first;
  int x = abs(shorter), y = abs(longer), shape = 0;
  if (x > 1) shape = (y <= 2 * x + 2 || 3 * x - y > 5 ? 5 : 3 * x - y >= -5 ? 1 : 3) + (longer > 0);
  bool swapped = shape == 0 ? !steep : steep;
  bool past_mirror = shape == 0 ? longer < 0 : shorter > 0;

  // A marker's height is 0 mod 4, so a neighbour's slot follows from the step between them.
  int value = 0;
  bool seen[4] = {};
  for (int i = -1; i <= 1; i++) {
    for (int j = -1; j <= 1; j++) {
      int across = i - found.first, along = j - found.second;
      if (swapped) swap(across, along);
      if (!past_mirror) across = -across;
      if (FLIPPED[shape]) along = -along;
      int slot = (across - SLOPE[shape] * along) & 3;
      if (!seen[slot]) value += (Get(i, j) - 1) * POWER[slot];
      seen[slot] = true;
    }
  }

  int up = cases(shape + 7 * swapped)[value >> 9] << 1 | (swapped ? value & 1 : past_mirror);
  int left = (value & 510) | (swapped ? past_mirror : value & 1);
  vector<int> quadrants(9);
  for (int k = 0; k < 9; k++) quadrants[k] = left >> k & 1 ? 4 - (up >> k & 1) : 1 + (up >> k & 1);
  return quadrants;
}
