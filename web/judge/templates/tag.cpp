#include <bits/stdc++.h>

using namespace std;

// Rows and columns count from 1.
// Axis 1 runs left and right, and starts to the right.
// Axis 2 runs up and down, and starts downwards.
struct Runner {
  int row, column, axis;
};

int main() {
  int n, m, h, k;  // Size, runners, trees and turns.
  cin >> n >> m >> h >> k;
  vector<Runner> runners(m);
  for (auto& [row, column, axis] : runners) cin >> row >> column >> axis;
  vector<pair<int, int>> trees(h);
  for (auto& [row, column] : trees) cin >> row >> column;

  // Play k turns, and print the seeker's score.
  long long score = 0;
  cout << score << '\n';
}
