// AC expogo.accepted: recurses 100,000 calls deep. Native only.
import java.util.Scanner;

public class Main {
  static int depth(int left) {
    return left == 0 ? 0 : 1 + depth(left - 1);
  }

  static String way(long x, long y) {
    if ((x + y) % 2 == 0) return "IMPOSSIBLE";
    long[][] jumps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int best = 0;
    for (int index = 0; index < 4; index++) {
      long restX = x - jumps[index][0], restY = y - jumps[index][1];
      if (restX == 0 && restY == 0) return "" + "EWNS".charAt(index);
      if (restX % 2 == 0 && restY % 2 == 0 && (restX + restY) / 2 % 2 != 0) best = index;
    }
    return "EWNS".charAt(best) + way((x - jumps[best][0]) / 2, (y - jumps[best][1]) / 2);
  }

  public static void main(String[] arguments) {
    if (depth(100_000) == 0) return;
    Scanner input = new Scanner(System.in);
    for (int number = 1, cases = input.nextInt(); number <= cases; number++) {
      System.out.println("Case #" + number + ": " + way(input.nextLong(), input.nextLong()));
    }
  }
}
