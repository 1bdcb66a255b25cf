// The statement turn by turn, with a switch for each rule that a sample gets wrong.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

struct Runner {
  int row, column, facing;
};

const int kDown[4] = {-1, 0, 1, 0}, kRight[4] = {0, 1, 0, -1};
inline bool tree[100][100];

inline int next() {
  int number = 0;
  return std::scanf("%d", &number) == 1 ? number : 0;
}

struct Slips {
  bool turns_late = false;
  bool trees_block_the_view = false;
  bool runners_enter_her_cell = false;
};

inline int play(Slips slips = {}) {
  const int n = next(), m = next(), h = next(), k = next();
  std::vector<Runner> runners(m);
  for (Runner& runner : runners) runner = {next(), next(), next()};
  for (int index = 0; index < h; ++index) {
    const int row = next();
    tree[row][next()] = true;
  }

  std::vector<int> steps;
  for (int leg = 0; int(steps.size()) < n * n; ++leg)
    steps.insert(steps.end(), leg / 2 + 1, leg % 4);
  steps.resize(n * n - 1);
  for (int index = n * n - 2; index >= 0; --index) steps.push_back(steps[index] ^ 2);

  int row = (n + 1) / 2, column = row, score = 0;
  for (int turn = 1; turn <= k; ++turn) {
    for (auto& [r, c, facing] : runners) {
      if (std::abs(r - row) + std::abs(c - column) > 3) continue;
      const int ahead = facing % 2 ? c + kRight[facing] : r + kDown[facing];
      if (ahead < 1 || ahead > n) facing ^= 2;
      const bool blocked = r + kDown[facing] == row && c + kRight[facing] == column;
      if (blocked && !slips.runners_enter_her_cell) continue;
      r += kDown[facing];
      c += kRight[facing];
    }
    row += kDown[steps[(turn - 1) % steps.size()]];
    column += kRight[steps[(turn - 1) % steps.size()]];
    const bool late = slips.turns_late && row == 1 && column == 1;
    const int facing = steps[(turn - late) % steps.size()];
    for (int far = 0; far < 3; ++far) {
      score += turn * std::erase_if(runners, [&](Runner runner) {
                 return runner.row == row + far * kDown[facing] &&
                        runner.column == column + far * kRight[facing] &&
                        !tree[runner.row][runner.column];
               });
      const int r = row + far * kDown[facing], c = column + far * kRight[facing];
      if (r < 1 || r > n || c < 1 || c > n || (slips.trees_block_the_view && tree[r][c])) break;
    }
  }
  return score;
}
