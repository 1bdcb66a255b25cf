#include <bits/stdc++.h>

#include "semia.h"
#include "spirit.h"

using namespace std;

// The two functions run in separate processes, so no variable carries over from one to the other.
// Neither may do input or output.

// The spirit sees the nine friends, but not Semia, and writes 1 to 24 on each of 200 x 200 cells.
vector<vector<int>> play_spirit(vector<pair<int, int>>& hider_positions) {
  vector<vector<int>> grid(200, vector<int>(200, 1));
  return grid;
}

// Semia may call Find(x) once and Get(x, y) four times, and then names each friend's quadrant.
vector<int> play_semia() {
  vector<int> quadrants(9, 1);
  return quadrants;
}
