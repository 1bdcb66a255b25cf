// AC semia.accepted: the known solution, written as real submissions are.
#include <bits/stdc++.h>

#include "semia.h"
#include "spirit.h"

using namespace std;

const int POWER[4] = {1, 23, 23 * 23, 23 * 23 * 23};
int board[200][200];

vector<vector<int>> play_spirit(vector<pair<int, int>>& hider_positions) {
  vector<vector<int>> grid(200);
  for (int i = 0; i < 200; i++) {
    for (int j = 0; j < 200; j++) {
      int value = 0;
      for (auto [y, x] : hider_positions) value = value * 4 + (x > j ? y <= i : 2 + (y > i));
      board[i][j] = i + j == 0 ? 24 : 1 + value / POWER[i % 2 * 2 + j % 2] % 23;
    }
    grid[i].assign(board[i], board[i] + 200);
  }
  return grid;
}

vector<int> play_semia() {
  auto [di, dj] = Find(24);
  int value = 0;
  for (int x = 0; x < 2; x++) {
    for (int y = 0; y < 2; y++) value += (Get(x, y) - 1) * POWER[(x - di) % 2 * 2 + (y - dj) % 2];
  }
  vector<int> answer(9);
  for (int k = 8; k >= 0; k--, value /= 4) answer[k] = value % 4 + 1;
  return answer;
}
