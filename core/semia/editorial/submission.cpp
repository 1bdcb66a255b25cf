// Semia with the numbers 1 to 16: fifteen digits, and a marker drawn in one of ten figures.
#include <bits/stdc++.h>

#include "semia.h"
#include "spirit.h"

using namespace std;

const int N = 200, MARKER = 16;
const int POWER[4] = {1, 15, 15 * 15, 15 * 15 * 15};

// Figure f says that ORDER[f][0] and ORDER[f][1] are the highest two of friends 1 to 5.
const int ORDER[10][5] = {{1, 2, 3, 4, 5}, {1, 3, 2, 4, 5}, {1, 4, 2, 3, 5}, {1, 5, 2, 3, 4},
                          {2, 3, 1, 4, 5}, {2, 4, 1, 3, 5}, {2, 5, 1, 3, 4}, {3, 4, 1, 2, 5},
                          {3, 5, 1, 2, 4}, {4, 5, 1, 2, 3}};

// Figure f has shape f % 5: a dotted line or one of four Vs. It is symmetric about friend 0's row,
// and from f = 5 on, rows and columns swap parts.
const int SLOPE[5] = {2, 3, 3, 6, 6};
const int GAP[5] = {0, 18, 18, 10, 10};
const bool FLIPPED[5] = {false, false, true, false, true};

// An answer is 18 facts: bit k says that friend k is above, and bit 9 + k that it is to the left.
// These twelve are spelled out, one bit each. Find tells one more, and the last five are squeezed.
vector<int> spelled(int figure) {
  return {figure < 5 ? 9 : 0, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17};
}

// Who of friends 1 to 5 is above: part of the highest pair (0 to 2), or all of it and any of the
// other three (3 to 10). With the twelve facts, that is below 11 * 2^12 <= 15^4.
int pack(bitset<18> facts, int figure) {
  const int* who = ORDER[figure];
  int value = facts[who[0]] + 2 * facts[who[1]];
  for (int k = 0; k < 3; k++) value += facts[who[2 + k]] << k;
  for (int fact : spelled(figure)) value = 2 * value + facts[fact];
  return value;
}

bitset<18> unpack(int value, int figure) {
  const int* who = ORDER[figure];
  bitset<18> facts;
  int bit = 12;
  for (int fact : spelled(figure)) facts[fact] = (value >> --bit) & 1;
  int highest = min(value >> 12, 3), others = (value >> 12) - highest;
  for (int k = 0; k < 2; k++) facts[who[k]] = (highest >> k) & 1;
  for (int k = 0; k < 3; k++) facts[who[2 + k]] = (others >> k) & 1;
  return facts;
}

vector<vector<int>> play_spirit(vector<pair<int, int>>& friends) {
  vector<int> by_row = {1, 2, 3, 4, 5};
  sort(by_row.begin(), by_row.end(), [&](int a, int b) { return friends[a] < friends[b]; });
  int figure = 0;
  while (!is_permutation(by_row.begin(), by_row.begin() + 2, ORDER[figure])) figure++;
  int shape = figure % 5;
  int mirror = min(max(figure < 5 ? friends[0].first : friends[0].second, 48), 151);

  vector<vector<int>> grid(N, vector<int>(N));
  for (int i = 0; i < N; i++) {
    for (int j = 0; j < N; j++) {
      bitset<18> facts;
      for (int k = 0; k < 9; k++) {
        facts[k] = friends[k].first <= i;
        facts[9 + k] = friends[k].second <= j;
      }
      int across = abs((figure < 5 ? i : j) - mirror), along = figure < 5 ? j : i;
      if (FLIPPED[shape]) along = N - 1 - along;
      int height = across - GAP[shape] - SLOPE[shape] * along;
      bool marked = shape == 0 ? across == 0 && along % 2 == 0 : height == 0;
      grid[i][j] = marked ? MARKER : 1 + pack(facts, figure) / POWER[height & 3] % 15;
    }
  }
  return grid;
}

vector<int> play_semia() {
  // The way to the nearest marker is all but perpendicular to the figure, so its slope names it.
  pair<int, int> found = Find(MARKER);
  bool steep = abs(found.first) > abs(found.second);
  int longer = steep ? found.first : found.second, shorter = steep ? found.second : found.first;
  int shape = 0;
  if (abs(shorter) > 1) shape = (abs(3 * abs(shorter) - abs(longer)) <= 5 ? 1 : 3) + (longer > 0);
  bool swapped = shape == 0 ? !steep : steep;
  bool past_mirror = shape == 0 ? longer < 0 : shorter > 0;
  int figure = shape + 5 * swapped;

  // A marker's height is 0 mod 4, so a neighbour's slot follows from the step between them.
  int value = 0;
  bool seen[4] = {};
  for (int x = -1; x <= 1; x++) {
    for (int y = -1; y <= 1; y++) {
      int across = x - found.first, along = y - found.second;
      if (swapped) swap(across, along);
      if (!past_mirror) across = -across;
      if (FLIPPED[shape]) along = -along;
      int slot = (across - SLOPE[shape] * along) & 3;
      if (!seen[slot]) value += (Get(x, y) - 1) * POWER[slot];
      seen[slot] = true;
    }
  }

  bitset<18> facts = unpack(value, figure);
  facts[swapped ? 9 : 0] = past_mirror;
  vector<int> quadrants(9);
  for (int k = 0; k < 9; k++) quadrants[k] = facts[9 + k] ? 4 - facts[k] : 1 + facts[k];
  return quadrants;
}
